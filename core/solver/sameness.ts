import { identity } from "../json/value-set";
import { entryOf } from "../memoized";
import { bare, type Formula } from "./formula";

/** What a formula says apart from its parts, and those parts. */
function anatomy(formula: Formula): [label: string, parts: readonly Formula[]] {
  switch (formula.op) {
    case "lazy":
      return anatomy(bare(formula));
    case "all":
    case "any":
      return [formula.op, formula.parts];
    case "shorthand":
      return [formula.name, formula.parts];
    case "not":
      return ["not", [formula.part]];
    case "kinds":
      return [`kinds ${formula.kinds}`, []];
    case "enum":
      return [`enum ${formula.values.values.map(identity).sort()}`, []];
    case "minimum":
      return [`minimum ${identity(formula.limit)} ${formula.exclusive}`, []];
    case "multiple":
      return [`multiple ${identity(formula.of)}`, []];
    case "size":
      return [`size ${formula.kind} ${formula.least}`, []];
    case "pattern":
      return [`pattern ${formula.regExp.source}`, []];
    case "format":
    case "has":
      return [`${formula.op} ${formula.name}`, []];
    case "property":
      return [`property ${formula.name}`, [formula.value]];
    case "every":
      return ["every", [formula.names, formula.value]];
    case "item":
      return [`item ${formula.index}`, [formula.value]];
    case "count":
      return [`count ${formula.from} ${formula.least}`, [formula.value]];
    case "unique":
      return ["unique", []];
    case "opaque":
      return [`opaque ${formula.identity}`, []];
  }
}

const DEPTH = 3;
const mix = (hash: number, value: number) => Math.imul(hash ^ value ^ (hash >>> 15), 0x01000193);

/** A hash of the top levels of a formula, which equal formulas share. */
export function fingerprint(given: Formula, depth = DEPTH): number {
  const formula = bare(given);
  formula.known.fingerprints ??= [];
  const prints = formula.known.fingerprints;
  let print = prints[depth];
  if (print !== undefined) return print;
  const [label, parts] = anatomy(formula);
  print = parts.length;
  for (let i = 0; i < label.length; i++) print = mix(print, label.charCodeAt(i));
  // A sum, so that the order of the parts plays no part.
  if (depth > 0)
    print = mix(
      print,
      parts.reduce((sum, part) => (sum + fingerprint(part, depth - 1)) | 0, 0),
    );
  prints[depth] = print;
  return print;
}

/** Shallow prints first: most formulas differ at the top, and each level down has more schemas to read. */
function differInPrint(a: Formula, b: Formula): boolean {
  for (let depth = 0; depth <= DEPTH; depth++) if (fingerprint(a, depth) !== fingerprint(b, depth)) return true;
  return false;
}

interface Pair {
  same: boolean;
  /** While a comparison runs: the pairs that are the same only if this one is. */
  dependants: Pair[];
}

const pairs = new WeakMap<Formula, WeakMap<Formula, Pair>>();

/**
 * Whether two formulas are built alike, through any references and loops, and so accept the same values.
 * Every pair on the way is taken to be the same until a difference below it says otherwise.
 */
export function areSame(a: Formula, b: Formula): boolean {
  const pending: [Pair, Formula, Formula][] = [];
  const pairOf = (left: Formula, right: Formula): Pair => {
    if (left === right || differInPrint(left, right)) return { same: left === right, dependants: [] };
    const partners = entryOf(pairs, left, () => new WeakMap());
    let pair = partners.get(right);
    if (!pair) {
      pair = { same: true, dependants: [] };
      partners.set(right, pair);
      pending.push([pair, left, right]);
    }
    return pair;
  };
  const top = pairOf(bare(a), bare(b));
  const differing: Pair[] = [];
  for (const [pair, left, right] of pending) {
    const [[label, parts], [otherLabel, otherParts]] = [inOrder(left), inOrder(right)];
    const alike = label === otherLabel && parts.length === otherParts.length;
    const below = alike ? parts.map((part, i) => pairOf(bare(part), bare(otherParts[i] ?? part))) : [];
    if (!alike || below.some(({ same }) => !same)) differing.push(pair);
    else for (const part of below) part.dependants.push(pair);
  }
  for (const pair of differing) {
    pair.same = false;
    for (const dependant of pair.dependants.splice(0)) differing.push(dependant);
  }
  return top.same;
}

function inOrder(formula: Formula): ReturnType<typeof anatomy> {
  const [label, parts] = anatomy(formula);
  const unordered = label === "all" || label === "any" || label === "oneOf";
  return [label, unordered ? parts.toSorted((a, b) => fingerprint(a) - fingerprint(b)) : parts];
}
