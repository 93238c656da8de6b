import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";
import { memoized } from "../memoized";

/** A state of a nondeterministic automaton. It reads a character, needs an end of the text, or just leads on. */
export interface State {
  readonly id: number;
  readonly reads?: RegExp;
  readonly anchor?: "start" | "end";
  readonly next: State[];
}

export interface Automaton {
  readonly start: State;
  /** Reached once the pattern has matched. It then reads whatever follows. */
  readonly matched: State;
  /** Code points at which some character class may start or stop. Those of `\p` are not known. */
  readonly borders: readonly number[] | undefined;
  /** It reads code points, and not UTF-16 units. */
  readonly unicode: boolean;
}

class Unsupported extends Error {}

const MOST_STATES = 3000;
const ANYTHING = /[\s\S]/u;
/** Those of `\d`, `\w`, `\s` and `.`. */
const BUILT_IN_BORDERS = [
  0, 9, 10, 11, 13, 14, 32, 33, 48, 58, 65, 91, 95, 96, 97, 123, 0xa0, 0xa1, 0x1680, 0x1681, 0x2000, 0x200b, 0x2028,
  0x202a, 0x202f, 0x2030, 0x205f, 0x2060, 0x3000, 0x3001, 0xfeff, 0xff00, 0x10000,
];

export const isSurrogate = (code: number) => code >= 0xd800 && code <= 0xdfff;

/** Undefined for a very large pattern, and for one with lookaround, word boundaries or backreferences. */
export const automatonOf = memoized((regExp: RegExp): Automaton | undefined => {
  try {
    return construct(regExp);
  } catch (error) {
    if (error instanceof Unsupported || error instanceof SyntaxError) return undefined;
    throw error;
  }
});

function construct({ source, unicode, flags }: RegExp): Automaton {
  if (source.length > MOST_STATES) throw new Unsupported();
  const pattern = new RegExpParser({ ecmaVersion: 2024 }).parsePattern(source, 0, source.length, { unicode });
  let borders: number[] | undefined = [...BUILT_IN_BORDERS];
  visitRegExpAST(pattern, {
    onCharacterEnter({ value }) {
      // Half a character marks no border between whole ones.
      if (isSurrogate(value) && !unicode) throw new Unsupported();
      borders?.push(value, value + 1);
    },
    onCharacterSetEnter({ kind }) {
      if (kind === "property") borders = undefined;
    },
  });

  let states = 0;
  const state = (next: State[], does?: Pick<State, "reads" | "anchor">): State => {
    if (states > MOST_STATES) throw new Unsupported();
    return { id: states++, next, ...does };
  };
  const repeated = (body: (next: State) => State, next: State): State => {
    const loop = state([next]);
    loop.next.push(body(loop));
    return loop;
  };
  const choice = (alternatives: readonly AST.Alternative[], next: State): State =>
    state(alternatives.map(({ elements }) => elements.reduceRight((after, part) => element(part, after), next)));

  function element(node: AST.Element, next: State): State {
    switch (node.type) {
      case "Group":
      case "CapturingGroup":
        return choice(node.alternatives, next);
      case "Character":
        return state([next], { reads: new RegExp(`\\u{${node.value.toString(16)}}`, "u") });
      case "CharacterClass":
      case "CharacterSet":
        return state([next], { reads: new RegExp(node.raw, flags) });
      case "Quantifier": {
        const once = (after: State) => element(node.element, after);
        const endless = node.max === Number.POSITIVE_INFINITY;
        let first = endless ? repeated(once, next) : next;
        for (let i = node.min; !endless && i < node.max; i++) first = state([once(first), next]);
        for (let i = 0; i < node.min; i++) first = once(first);
        return first;
      }
      default:
        if (node.type !== "Assertion" || (node.kind !== "start" && node.kind !== "end")) throw new Unsupported();
        return state([next], { anchor: node.kind });
    }
  }

  const skip = (next: State) => state([next], { reads: ANYTHING });
  const matched = state([]);
  matched.next.push(skip(matched));
  const start = choice(pattern.alternatives, matched);
  // Without the loop in front, an anchored pattern is left with no states as soon as a text goes wrong.
  const anchored = pattern.alternatives.every(({ elements }) => elements[0]?.raw === "^");
  return { start: anchored ? start : repeated(skip, start), matched, borders, unicode };
}
