import { automatonOf, isSurrogate, type State } from "../patterns/automaton";
import { advance, closure } from "../patterns/run-automaton";
import type { Budget } from "./budget";
import { found, NONE, type Solution, unknown } from "./outcome";

interface Wanted {
  readonly patterns: readonly { readonly regExp: RegExp; readonly truth: boolean }[];
  readonly excluded: readonly string[];
  readonly least: number;
  readonly most: number;
}

/** A text, with the states that each automaton is in after reading it. */
interface Position {
  readonly text: string;
  readonly length: number;
  readonly states: readonly (readonly State[])[];
}

const MOST_POSITIONS = 5000;
const READABLE = [..."a1A-"].map((character) => character.charCodeAt(0));

/**
 * Runs the automata of all patterns side by side over ever longer texts. Patterns that have no automaton are
 * left out, so `none` is a proof, while a text that is found must still be tested against those.
 */
export function shortestString({ patterns, excluded, least, most }: Wanted, budget: Budget): Solution {
  const machines = patterns.flatMap(({ regExp, truth }) => {
    const automaton = automatonOf(regExp);
    return automaton?.borders ? [{ ...automaton, borders: automaton.borders, truth }] : [];
  });
  const prefixes = new Set(excluded.flatMap((text) => [...text].map((_, i, all) => all.slice(0, i + 1).join(""))));
  budget.spend(prefixes.size);
  const characters = alphabet(
    machines.flatMap(({ borders }) => borders),
    excluded,
  );

  const queue: Position[] = [{ text: "", length: 0, states: machines.map(({ start }) => [start]) }];
  const seen = new Set<string>();
  for (const { text, length, states } of queue) {
    const reach = (end: boolean) => states.map((from) => closure(from, { start: length === 0, end }));
    const atEnd = reach(true);
    const accepted = machines.every(({ matched, truth }, i) => atEnd[i]?.has(matched) === truth);
    if (accepted && length >= least && !excluded.includes(text)) return found(text);
    const onward = reach(false);
    if (length >= most || machines.some(({ matched, truth }, i) => !truth && onward[i]?.has(matched))) continue;
    if (queue.length > MOST_POSITIONS) return unknown("pattern");
    budget.spend(characters.length * onward.reduce((sum, { size }) => sum + 1 + (size >> 3), 1));
    for (const character of characters) {
      const next = machines.map((machine, i) => advance(machine, states[i] ?? [], character, length === 0));
      if (machines.some(({ truth }, i) => truth && next[i]?.length === 0)) continue;
      const longer = text + character;
      const ids = next.map((list) => list.map(({ id }) => id).sort());
      // Texts that agree in all this have the same future, and the shortest of them came first.
      const key = `${ids.join(";")};${Math.min(length + 1, least)};${prefixes.has(longer) ? longer : ""}`;
      if (!seen.has(key)) queue.push({ text: longer, length: length + 1, states: next });
      seen.add(key);
    }
  }
  return NONE;
}

/** One character for each range that the patterns and the excluded texts treat alike, the readable ones first. */
function alphabet(borders: readonly number[], excluded: readonly string[]): string[] {
  const spelt = [...new Set(excluded.join(""))].map((character) => character.codePointAt(0) ?? 0);
  const starts = [0, 0xe000, ...borders, ...spelt, ...spelt.map((code) => code + 1)];
  const ordered = starts.sort((a, b) => Number(a <= 32) - Number(b <= 32) || a - b);
  return [...new Set([...READABLE, ...ordered])]
    .filter((code) => !isSurrogate(code) && code <= 0x10ffff)
    .map((code) => String.fromCodePoint(code));
}
