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
  if (!automaton) return regExp.test(text);
  return closure(advance(automaton, [automaton.start], text, true), { start: false, end: true }).has(automaton.matched);
}
