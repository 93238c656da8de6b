import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdit, checkPaste } from "@/testing/pastes";
import { exampleRegistry } from "@/testing/registries";
import { codeOf } from "../fault";
import type { PlacedFault } from "../report";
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
const found = (text: string) => readPaste(text, { literal: false }).filter(({ kind }) => kind !== "other");
const valuesIn = (text: string) => found(text).map((piece) => (piece.kind === "message" ? piece.value : piece.kind));

describe("the readers, on seeded input", () => {
  it("give back the messages that were written, in any mixture of forms", () => {
    const property = fc.property(log, ({ text, values }) => {
      expect(valuesIn(text)).toEqual(values);
    });
    fc.assert(property, { seed: 5, numRuns: 1500 });
  });

  it("know where a value stands in each form, and how to write another there", () => {
    const property = fc.property(log, fc.nat(), words, ({ text, values }, choice, method) => {
      const chosen = choice % values.length;
      const { excerpt } = found(text)[chosen] ?? expect.unreachable();
      const start = excerpt.text.indexOf('"tools/call"');
      const span = excerpt.locate({ start, end: start + '"tools/call"'.length });
      const edit = { ...span, text: excerpt.encode(compact(method)) };
      expect(valuesIn(applyEdit(text, edit) ?? "")).toEqual(
        values.map((value, index) => (index === chosen ? { ...value, method } : value)),
      );
    });
    fc.assert(property, { seed: 5, numRuns: 600 });
  });

  it("report a line that is cut off, and lose none of the messages around it", () => {
    const property = fc.property(log, message, fc.nat(), log, (before, value, place, after) => {
      const whole = compact(value);
      const least = '{"jsonrpc":'.length;
      const cut = whole.slice(0, least + (place % (whole.length - least)));
      expect(valuesIn([before.text, cut, after.text].join("\n"))).toEqual([
        ...before.values,
        "unreadable",
        ...after.values,
      ]);
    });
    fc.assert(property, { seed: 5, numRuns: 600 });
  });

  it("split any text into pieces that follow each other, and invent no value", () => {
    let messages = 0;
    const property = fc.property(fc.oneof(noise, damaged), fc.boolean(), (text, literal) => {
      const pieces = readPaste(text, { literal });
      const offsets = pieces.map(({ excerpt }) => spanOf(excerpt)).flatMap(({ start, end }) => [start, end]);
      const bounded = [0, ...offsets, text.length];
      expect(bounded).toEqual(bounded.toSorted((a, b) => a - b));
      for (const piece of pieces) {
        if (piece.kind !== "message" || piece.syntax !== "json" || piece.looseAt !== undefined) continue;
        expect(piece.value).toEqual(JSON.parse(piece.excerpt.text));
        messages++;
      }
    });
    fc.assert(property, { seed: 5, numRuns: 3000 });
    expect(messages).toBeGreaterThan(1500);
  });

  it("put each problem of a damaged log in the text as pasted, with a fix that ends it", async () => {
    const problemsIn = async (text: string) =>
      (await checkPaste(exampleRegistry(), text)).messages.flatMap(({ errors, warnings }) => [...errors, ...warnings]);
    let fixes = 0;
    const property = fc.asyncProperty(damaged, async (text) => {
      const problems = await problemsIn(text);
      for (const problem of problems) {
        const lines = text.slice(0, problem.start).split(/\r\n|\r|\n/);
        expect([problem, problem.edit ?? problem].every((span) => isInside(text, span))).toBe(true);
        if (text[problem.start] !== "\n")
          expect(problem).toMatchObject({ line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 });
        const fixed = applyEdit(text, problem.edit);
        if (fixed === undefined) continue;
        const isAlike = (other: PlacedFault) =>
          codeOf(other) === codeOf(problem) && other.instanceLocation === problem.instanceLocation;
        expect((await problemsIn(fixed)).filter(isAlike).length).toBeLessThan(problems.filter(isAlike).length);
        fixes++;
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 400 });
    expect(fixes).toBeGreaterThan(20);
  });

  // A reader that starts over at each of these would not finish within the runner's limit.
  it.each(['{\\"', "{}", "curl -d \\\n", 'x {"a":1}', "x '{'", "> [\n", "/*", "\\"])(
    "get through 400 kB of %j, and keep the message after it",
    (unit) => {
      const ping = { jsonrpc: "2.0", id: 1, method: "ping" };
      expect(valuesIn(`${unit.repeat(400_000 / unit.length)}\n\n${compact(ping)}`).at(-1)).toEqual(ping);
    },
  );
});
