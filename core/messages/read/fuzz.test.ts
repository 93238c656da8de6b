import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdit, checkPaste } from "@/testing/pastes";
import { exampleRegistry } from "@/testing/registries";
import { spanOf } from "./excerpt";
import { readPaste } from "./paste";

const behind = (gutter: string, text: string) => text.replace(/^(?=.)/gm, gutter);
const compact = (value: unknown) => JSON.stringify(value);
const pretty = (value: unknown) => JSON.stringify(value, null, 2);
const quoted = (value: unknown) => compact(compact(value));

const FORMS: ((value: unknown) => string)[] = [
  compact,
  pretty,
  quoted,
  (value) => `\`\`\`json\n${pretty(value)}\n\`\`\``,
  (value) => `event: message\r\ndata: ${compact(value)}\r\n\r\n`,
  (value) => `2026-01-05T09:00:00Z [a] [info] Message from client: ${compact(value)} { metadata: undefined }`,
  (value) => behind("\x1b[36mapp-1  | \x1b[0m", pretty(value)),
  (value) => `curl x -d '${compact(value).replaceAll("'", "'\\''")}'`,
  (value) => `level=debug msg=${quoted(value)} took=3ms`,
  (value) => `09:00,"${compact(value).replaceAll('"', '""')}"`,
  (value) => `DEBUG:got b'${compact(value).replace(/['\\]/g, "\\$&")}'`,
  (value) => `POST /mcp HTTP/1.1\r\nHost: x\r\n\r\n${compact(value)}`,
  (value) => compact({ level: 30, message: value }),
];
const BITS = ["\n", "\r\n", " ", "data: ", "```", "curl -d ", "\x1b[0m", "a: ", "- ", "---", "/*", "//", "> ", "b'"];
const bit = fc.constantFrom(...BITS, "&quot;", '^\\^"', "HTTP/1.1 200\n", "\\u00", ..."{}[]\"'\\,:“`1é😀");
const words = fc.array(bit, { maxLength: 6 }).map((bits) => bits.join(""));
const message = fc
  .record({ id: fc.oneof(fc.nat(3), words), name: words, list: fc.array(words, { maxLength: 2 }) })
  .map(({ id, name, list }) => ({ jsonrpc: "2.0", id, method: "tools/call", params: { name, arguments: { list } } }));
const log = fc.array(fc.tuple(message, fc.constantFrom(...FORMS)), { minLength: 1, maxLength: 4 }).map((entries) => ({
  values: entries.map(([value]) => value),
  text: entries.map(([value, write]) => write(value)).join("\n"),
}));
const damaged = fc
  .tuple(log, fc.array(fc.tuple(fc.nat(), fc.nat(12), words), { minLength: 1, maxLength: 3 }))
  .map(([{ text }, cuts]) =>
    cuts.reduce((now, [place, length, put]) => {
      const start = place % (now.length + 1);
      return now.slice(0, start) + put + now.slice(start + length);
    }, text),
  );
const noise = fc.array(bit, { maxLength: 25 }).map((bits) => bits.join(""));
const isInside = (text: string, { start, end }: { start: number; end: number }) =>
  0 <= start && start <= end && end <= text.length;

describe("the readers, on seeded input", () => {
  it("give back the messages that were written, in any mixture of forms", () => {
    const property = fc.property(log, ({ text, values }) => {
      const found = readPaste(text, { literal: false }).filter(({ kind }) => kind !== "other");
      expect(found.map((piece) => piece.kind === "message" && piece.value)).toEqual(values);
    });
    fc.assert(property, { seed: 5, numRuns: 1500 });
  });

  it("read any text without an exception, and stay inside it", () => {
    const property = fc.property(fc.oneof(noise, damaged), fc.boolean(), (text, literal) => {
      const pieces = readPaste(text, { literal });
      expect(pieces.some(({ kind }) => kind !== "other")).toBe(true);
      expect(pieces.every(({ excerpt }) => isInside(text, spanOf(excerpt)))).toBe(true);
    });
    fc.assert(property, { seed: 5, numRuns: 4000 });
  });

  it("put each problem and each fix of a damaged log in the text as pasted", async () => {
    const property = fc.asyncProperty(damaged, async (text) => {
      const { messages } = await checkPaste(exampleRegistry(), text);
      for (const problem of messages.flatMap(({ errors, warnings }) => [...errors, ...warnings])) {
        const lines = text.slice(0, problem.start).split(/\r\n|\r|\n/);
        expect([problem, problem.edit ?? problem].every((span) => isInside(text, span))).toBe(true);
        if (text[problem.start] !== "\n")
          expect(problem).toMatchObject({ line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 });
        expect(applyEdit(text, problem.edit)).not.toBe(text);
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 400 });
  });

  // A reader that starts over at each of these would not finish within the runner's limit.
  it.each(['{\\"', "{}", "curl -d \\\n", 'x {"a":1}', "x '{'", "> [\n", "/*", "\\"])(
    "get through 400 kB of %j",
    (unit) => {
      expect(readPaste(unit.repeat(400_000 / unit.length), { literal: false }).length).toBeGreaterThan(0);
    },
  );
});
