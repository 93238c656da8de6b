import { bare, type Formula } from "./formula";
import { EVERY_KIND, KIND, kindOf, NUMBERS } from "./kinds";

/** What can be said of a formula from the kind of a value alone. */
export interface Profile {
  /** The kinds of which some value may satisfy it. */
  readonly may: number;
  /** The kinds of which every value does. */
  readonly must: number;
  /** The kinds that it speaks of first, and so the ones that a reader expects. */
  readonly about: number;
  readonly height: number;
}

const GREATEST_HEIGHT = 150;

/** Undefined where subschemas of one value loop, or nest too deep to follow. */
export function profileOf(given: Formula, depth = 0): Profile | undefined {
  if (depth > GREATEST_HEIGHT) return undefined;
  const formula = bare(given);
  const profile = formula.known.profile ?? measure(formula, depth);
  if (profile) formula.known.profile = profile;
  return profile && depth + profile.height <= GREATEST_HEIGHT ? profile : undefined;
}

const leaf = (may: number, must: number, about: number): Profile => ({ may, must, about, height: 0 });
const speakingOf = (kinds: number) => leaf(EVERY_KIND, EVERY_KIND & ~kinds, kinds);

function measure(formula: Formula, depth: number): Profile | undefined {
  switch (formula.op) {
    case "lazy":
      return profileOf(formula, depth);
    case "not": {
      const part = profileOf(formula.part, depth + 1);
      return part && { ...part, may: EVERY_KIND & ~part.must, must: EVERY_KIND & ~part.may, height: part.height + 1 };
    }
    case "all":
    case "any":
      return combine(formula.op, formula.parts, depth);
    case "shorthand": {
      if (formula.name === "oneOf") {
        const union = combine("any", formula.parts, depth);
        return union && { ...union, must: 0 };
      }
      return speakingOf(formula.name === "unevaluatedItems" ? KIND.array : KIND.object);
    }
    case "kinds":
      return leaf(formula.kinds, formula.kinds, formula.kinds & ~KIND.null);
    case "enum": {
      const kinds = formula.values.values.map(kindOf);
      return leaf(
        kinds.reduce((set, kind) => set | kind, 0),
        0,
        kinds.find((kind) => kind !== KIND.null) ?? 0,
      );
    }
    case "opaque":
      return leaf(EVERY_KIND, 0, 0);
    case "size":
      return speakingOf(formula.kind);
    case "minimum":
    case "multiple":
      return speakingOf(NUMBERS);
    case "pattern":
    case "format":
      return speakingOf(KIND.string);
    case "has":
    case "property":
    case "every":
      return speakingOf(KIND.object);
    case "item":
    case "count":
    case "unique":
      return speakingOf(KIND.array);
  }
}

function combine(op: "all" | "any", parts: readonly Formula[], depth: number): Profile | undefined {
  let may = op === "all" ? EVERY_KIND : 0;
  let must = may;
  let about = 0;
  let height = 0;
  for (const part of parts) {
    const profile = profileOf(part, depth + 1);
    if (!profile) return undefined;
    may = op === "all" ? may & profile.may : may | profile.may;
    must = op === "all" ? must & profile.must : must | profile.must;
    // The guard that `onlyFor` puts in front names the kinds that a claim is not about.
    if (op === "all" || part.op !== "kinds") about ||= profile.about;
    height = Math.max(height, profile.height + 1);
  }
  return { may, must, about, height };
}
