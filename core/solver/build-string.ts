import { automatonOf } from "../patterns/automaton";
import { FORMATS } from "./formats";
import { excludedValues, type Literal, meetsFacts, sizeBounds, type Tools } from "./goal";
import { found, NONE, type Solution, unknown } from "./outcome";
import { stringsLike } from "./pattern-samples";
import { shortestString } from "./shortest-string";

const LONGEST = 100_000;
const CHARACTERS_PER_VALUE = 10;
const PLAIN = ["example", "a", "1", "A", "not valid", "", "-", "(%{\\"];

/** A string: a plain one if that will do, else one made from the patterns. */
export function buildString(facts: readonly Literal[], { evaluator, budget }: Tools): Solution {
  const { least, most } = sizeBounds(facts);
  const patterns = facts.flatMap(({ atom, truth }) => (atom.op === "pattern" ? [{ regExp: atom.regExp, truth }] : []));
  const formats = facts.flatMap(({ atom, truth }) => (atom.op === "format" ? [{ name: atom.name, truth }] : []));
  const wanted = formats.flatMap(({ name, truth }) => (truth && FORMATS.get(name)) || []);
  const implied = wanted.flatMap(({ implies = [] }) => implies);
  if (least > most || formats.some(({ name, truth }) => !truth && implied.includes(name))) return NONE;

  const excluded = excludedValues(facts).filter((value) => typeof value === "string");
  budget.spend(excluded.length >> 3);
  const fits = (text: string) => meetsFacts(facts, text, evaluator);
  const foundText = (text: string) => found(text, 1 + Math.floor(text.length / CHARACTERS_PER_VALUE));
  function* candidates(): Generator<string> {
    const samples = wanted.length > 0 ? wanted.flatMap((format) => format.samples) : PLAIN;
    const [first = ""] = samples;
    const padding = "a".repeat(Math.max(0, least - first.length));
    yield* [first, first + padding, padding + first];
    for (const { regExp, truth } of patterns) if (truth) yield* stringsLike(regExp, least);
    yield* samples;
    for (const { regExp, truth } of patterns)
      if (!truth && !automatonOf(regExp)?.borders) yield* stringsLike(regExp, least);
    // Counting up gives as many different strings as a list of unique items may need.
    for (const number of [excluded.length + 1, excluded.length + 2]) {
      yield* [first + number, first.replace(/\d(?=\D*$)/, `${number % 10}`), first.replace(/\w+/, `$&${number}`)];
    }
  }
  if (least <= LONGEST) for (const text of candidates()) if (fits(text)) return foundText(text);

  const outlines = wanted.flatMap(({ outline }) => (outline ? [{ regExp: outline, truth: true }] : []));
  const shortest = shortestString({ patterns: [...patterns, ...outlines], excluded, least, most }, budget);
  if (shortest.status === "none") return NONE;
  if (shortest.status === "found" && fits(String(shortest.value))) return foundText(String(shortest.value));
  if (least > LONGEST) return unknown("too-large");
  const format = formats.at(-1);
  return format ? unknown("format", format.name) : unknown("pattern", patterns.at(-1)?.regExp.source);
}
