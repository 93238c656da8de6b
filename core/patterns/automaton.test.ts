import fc from "fast-check";
import { expect, it } from "vitest";
import { Budget } from "../solver/budget";
import { shortestString } from "../solver/shortest-string";
import { automatonOf } from "./automaton";
import { matches } from "./run-automaton";

const atom = fc.constantFrom(
  "a",
  "b",
  "1",
  ".",
  "\\d",
  "\\W",
  "\\s",
  "[^a]",
  "[a-c]",
  "😀",
  "(a|b1)",
  "(^|b)",
  "(a$|)",
);
const piece = fc.tuple(atom, fc.constantFrom("", "", "?", "*", "+", "{2}", "{1,2}")).map((parts) => parts.join(""));
const sequence = fc
  .tuple(fc.constantFrom("", "^"), fc.array(piece, { maxLength: 3 }), fc.constantFrom("", "$"))
  .map((parts) => parts.flat().join(""));
const pattern = fc
  .tuple(fc.array(sequence, { minLength: 1, maxLength: 2 }), fc.constantFrom("u", ""))
  .map(([alternatives, flags]) => new RegExp(alternatives.join("|"), flags));
const unit = fc.constantFrom("a", "b", "c", "1", " ", "\n", "é", "😀");

it("matches as the engine does", () => {
  const law = fc.property(pattern, fc.string({ unit, minLength: 17, maxLength: 20 }), (regExp, text) => {
    expect(matches(regExp, text)).toBe(regExp.test(text));
  });
  fc.assert(law, { seed: 1, numRuns: 1000 });
});

it("finds a text that tells two patterns apart whenever there is one", () => {
  const texts = fc.sample(fc.string({ unit, maxLength: 4 }), { seed: 1, numRuns: 1000 });
  const law = fc.property(pattern, pattern, (wanted, unwanted) => {
    fc.pre([wanted, unwanted].every(automatonOf));
    const patterns = [
      { regExp: wanted, truth: true },
      { regExp: unwanted, truth: false },
    ];
    const outcome = shortestString({ patterns, excluded: ["a"], least: 1, most: 4 }, new Budget(1_000_000));
    const tells = (text: string) => wanted.test(text) && !unwanted.test(text) && text !== "" && text !== "a";
    if (outcome.status === "found") expect(tells(String(outcome.value))).toBe(true);
    else expect(texts.find(tells)).toBeUndefined();
  });
  fc.assert(law, { seed: 1, numRuns: 500 });
});
