import { type Automaton, automatonOf, type State } from "./automaton";

/** On a text this short, even the worst backtracking is soon over. */
const SHORT = 16;

/** The states that can be reached without reading. */
export function closure(from: readonly State[], at: { start: boolean; end: boolean }): Set<State> {
  const reached = new Set(from);
  for (const { reads, anchor, next } of reached) {
    if (!reads && (!anchor || at[anchor])) for (const state of next) reached.add(state);
  }
  return reached;
}

/** The states after reading `text`. */
export function advance(
  { unicode }: Automaton,
  from: readonly State[],
  text: string,
  atStart: boolean,
): readonly State[] {
  let states = from;
  let start = atStart;
  for (const character of unicode ? text : text.split("")) {
    const next = new Set<State>();
    for (const state of closure(states, { start, end: false })) {
      if (state.reads?.test(character)) for (const after of state.next) next.add(after);
    }
    states = [...next];
    start = false;
  }
  return states;
}

/** As `regExp.test`, but in linear time where it can be: the search's near misses are what makes a pattern backtrack. */
export function matches(regExp: RegExp, text: string): boolean {
  const automaton = text.length > SHORT && automatonOf(regExp);
  return automaton ? accepts(automaton, text) : regExp.test(text);
}

/** The states that some text leads to, and where each character that has been tried leads from there. */
interface StateSet {
  readonly states: readonly State[];
  readonly next: Map<number, StateSet>;
}

const MOST_STATE_SETS = 10_000;

/** A long text comes back to the same few sets of states, so each step between them is worked out once. */
export function accepts(automaton: Automaton, text: string): boolean {
  const known = new Map<string, StateSet>();
  const start: StateSet = { states: [automaton.start], next: new Map() };
  let at = start;
  for (let index = 0; index < text.length && at.states.length > 0; ) {
    const character = (automaton.unicode && text.codePointAt(index)) || text.charCodeAt(index);
    let next = at.next.get(character);
    if (!next) {
      const states = advance(automaton, at.states, String.fromCodePoint(character), at === start);
      const key = states.map(({ id }) => id).join();
      next = known.get(key) ?? { states, next: new Map() };
      if (known.size < MOST_STATE_SETS) {
        known.set(key, next);
        at.next.set(character, next);
      }
    }
    at = next;
    index += character > 0xffff ? 2 : 1;
  }
  return closure(at.states, { start: at === start, end: true }).has(automaton.matched);
}
