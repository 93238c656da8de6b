import fc from "fast-check";
import { expect, test } from "vitest";
import { pageOfItems, pageOfText } from "./paging";

const locale = "en";
const sizeOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

test("the parts of any text are bounded, well-formed, and join to the whole", () => {
  const run = fc.tuple(fc.constantFrom("a", "\n", "😀", '"', "\u0001", "é\n"), fc.nat(30_000));
  const law = fc.property(fc.array(run, { maxLength: 4 }), (runs) => {
    const whole = runs.map(([piece, times]) => piece.repeat(times)).join("");
    let [joined, cursor]: [string, string | undefined] = ["", undefined];
    do {
      const page = pageOfText(whole, { cursor, locale });
      expect([sizeOf(page.text) <= 32 * 1024, page.text.isWellFormed()]).toEqual([true, true]);
      joined += page.text;
      cursor = page.nextCursor;
    } while (cursor);
    expect(joined === whole).toBe(true);
  });
  fc.assert(law, { seed: 1, numRuns: 40 });
});

test("a cursor is refused once the answer has changed", () => {
  const { nextCursor: cursor } = pageOfItems([{ a: 1 }, { a: 2 }], { locale }, 1);
  expect(pageOfItems([{ a: 1 }, { a: 2 }], { cursor, locale }, 1)).toEqual({ items: [{ a: 2 }], total: 2 });
  expect(() => pageOfItems([{ a: 0 }, { a: 2 }], { cursor, locale }, 1)).toThrow("has changed");
});

test("an item too large for a page is cut, but never inside an example", () => {
  const small = { list: Array(300).fill(0), example: "" };
  const item = { message: "x".repeat(50_000), backward: { example: small }, forward: { example: "y".repeat(50_000) } };
  expect(pageOfItems([item], { locale }).items).toEqual([
    { message: expect.stringMatching(/^x+…$/), backward: { example: small }, forward: {}, shortened: true },
  ]);
});
