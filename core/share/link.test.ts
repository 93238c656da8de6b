import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../limits";
import { fragmentOf, playgroundRoute } from "./link";
import { openLink } from "./open-link";

/** A link as it was first published. It must open for ever: never change it. */
const PUBLISHED =
  "#v1.eJyrVipJrShRslKqjlHKS0zMjVGyUohRiso_vFrhw_ye7TFKtUo6SsXJGam5iUBFJZUFqVYK-UlZqcklQPGc1LzM1Dyg7pKi0lQdpbT8otzEkmKgusScHKVaAMx9H_4";

const packed = (json: string) => `#v1.${deflateSync(json).toString("base64url")}`;

describe("a share link", () => {
  test("of version 1 keeps opening", async () => {
    expect(await openLink(PUBLISHED)).toEqual({
      text: '{"naam": "Zoë 🌷"}',
      schema: "type: object",
      lenient: true,
      formats: "all",
    });
  });

  test("names the target in its query, and nothing of the text", () => {
    expect(playgroundRoute("nl", "a/b#/$defs/C", { text: "secret" })).toMatch(
      /^\/nl\/playground\?schema=a\/b%23\/%24defs\/C#v1\.[\w-]+$/,
    );
  });

  test("gives back any text", async () => {
    const text = fc.oneof(fc.string({ unit: "binary", size: "large" }), fc.constantFrom("", "\ud800", "\ufeff\r\n"));
    const law = fc.asyncProperty(text, fc.option(text, { nil: undefined }), async (text, schema) => {
      expect(await openLink(fragmentOf({ text, schema }))).toEqual({ text, schema });
    });
    await fc.assert(law, { seed: 1 });
  });

  test.each([
    ["no fragment", "", undefined],
    ["an anchor", "#content", undefined],
    ["a later version", "#v2.abc", "newer-version"],
    ["nothing after the version", "#v1.", "damaged"],
    ["a cut-off end", PUBLISHED.slice(0, -3), "damaged"],
    ["other characters", "#v1.%%%", "damaged"],
    ["no JSON", packed("{"), "damaged"],
    ["no text", packed('{"text":1}'), "damaged"],
    ["members that a later release added", packed('{"text":"1","more":2,"formats":3}'), { text: "1" }],
  ])("with %s", async (_, fragment, expected) => {
    expect(await openLink(fragment)).toEqual(expected);
  });

  test("opens up to the limit, and is refused past it", async () => {
    const ofSize = (bytes: number) => packed(`{"text":"${" ".repeat(bytes - 11)}"}`);
    expect(typeof (await openLink(ofSize(LIMITS.textBytes)))).toBe("object");
    expect(await openLink(ofSize(LIMITS.textBytes + 1))).toBe("too-large");
  });

  test("never opens with other content once a character has changed", async () => {
    const original = await openLink(PUBLISHED);
    const place = fc.integer({ min: 4, max: PUBLISHED.length - 1 });
    const law = fc.asyncProperty(place, fc.string({ maxLength: 2 }), async (at, put) => {
      const opened = await openLink(PUBLISHED.slice(0, at) + put + PUBLISHED.slice(at + 1));
      expect(["damaged", original]).toContainEqual(opened);
    });
    await fc.assert(law, { seed: 1, numRuns: 500 });
  });
});
