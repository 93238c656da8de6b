import { entryOf } from "../memoized";
import { automatonOf, type State } from "../patterns/automaton";

const MOST_STEPS = 100_000;
/** Tried in this order, so that a finding quotes something readable. */
const READABLE = [..."a0A-_./ "];

/** A state that reads a character, with the sample characters that it takes as bits. */
interface Reader {
  readonly id: number;
  readonly takes: bigint;
  /** The readers that can come next. One that two ways lead to stands here twice. */
  readonly next: Reader[];
}

/**
 * A piece of text that the pattern can match in two ways, round and round, where the match can still fail afterwards.
 * A backtracking engine then tries every combination, so each repetition doubles its work.
 */
export function explosiveRepeat(expression: RegExp): string | undefined {
  const automaton = automatonOf(expression);
  if (!automaton?.borders) return undefined;
  const borders = automaton.borders.filter((point) => point <= 0x10ffff).map((point) => String.fromCodePoint(point));
  const alphabet = [...new Set([...READABLE, ...borders])];
  const sample = (bits: bigint) => alphabet[(bits & -bits).toString(2).length - 1] ?? "";
  const budget = { steps: MOST_STEPS };

  const prefixes = new Map(readersFrom(automaton.start, alphabet).map((reader) => [reader, sample(reader.takes)]));
  for (const [reader, prefix] of prefixes) {
    for (const next of reader.next) if (!prefixes.has(next)) prefixes.set(next, prefix + sample(next.takes));
  }
  for (const [reader, prefix] of prefixes) {
    const repeated = twoWaysRound(reader, budget)?.map(sample).join("");
    if (repeated && alphabet.some((end) => !expression.test(prefix + repeated.repeat(2) + end))) return repeated;
  }
  return undefined;
}

/** The readers that a match can start with. All others are reached through those. */
function readersFrom(start: State, alphabet: readonly string[]): Reader[] {
  const readers = new Map<State, Reader>();
  const readerOf = (state: State): Reader => {
    const takes = () => alphabet.reduceRight((bits, each) => (bits << 1n) | (state.reads?.test(each) ? 1n : 0n), 0n);
    return entryOf(readers, state, () => ({ id: state.id, takes: takes(), next: [] }));
  };
  // The automaton begins with a loop that skips text. A match at the very start shows as much as a later one.
  const first = readingStates(start.next.slice(0, 1), true).map(readerOf);
  for (const [state, { next }] of readers) next.push(...readingStates(state.next, false).map(readerOf));
  return first;
}

/** Follows the ways that read nothing. None takes a step twice, as a repetition may not be empty. */
function readingStates(from: readonly State[], atStart: boolean): State[] {
  const found: State[] = [];
  const visits = new Map<State, number>();
  const taken = new Set<string>();
  const visit = (state: State) => {
    const count = visits.get(state) ?? 0;
    if (count === 2 || (state.anchor && !(atStart && state.anchor === "start"))) return;
    visits.set(state, count + 1);
    if (state.reads) return void found.push(state);
    for (const [index, next] of state.next.entries()) {
      const step = `${state.id} ${index}`;
      if (taken.has(step)) continue;
      taken.add(step);
      visit(next);
      taken.delete(step);
    }
  };
  for (const state of from) visit(state);
  return found;
}

/** Two walkers leave `home` and read the same text. This gives the shortest on which they part, and both come back. */
function twoWaysRound(home: Reader, budget: { steps: number }): bigint[] | undefined {
  type Walk = { one: Reader; other: Reader; parted: boolean; read: bigint; before?: Walk };
  const walks = new Map<string, Walk>([["", { one: home, other: home, parted: false, read: 0n }]]);
  for (const before of walks.values()) {
    for (const [i, one] of before.one.next.entries()) {
      for (const [j, other] of before.other.next.entries()) {
        if (budget.steps-- <= 0) return undefined;
        const walk = { one, other, parted: before.parted || i !== j, read: one.takes & other.takes, before };
        if (!walk.read) continue;
        if (walk.parted && one === home && other === home) {
          const text: bigint[] = [];
          for (let at: Walk = walk; at.before; at = at.before) text.unshift(at.read);
          return text;
        }
        const key = `${one.id} ${other.id} ${walk.parted}`;
        if (!walks.has(key)) walks.set(key, walk);
      }
    }
  }
  return undefined;
}
