import { any, type Formula, has, ofKind } from "../../examples/formula";
import { EVERY_KIND, KIND } from "../../examples/kinds";
import { NONE, type Outcome } from "../../examples/outcome";
import { profileOf } from "../../examples/profile";
import { Search } from "../../examples/search";
import { formulaOf } from "../../examples/translate";
import { unitOf } from "../../examples/witness";
import { pointerTokens } from "../../json/pointer";
import { isArray, isObject, type Json, jsonEqual, member, stringMember } from "../../json/value";
import { keywordValue, type SchemaNode } from "../../registry/node";
import type { Registry } from "../../registry/registry";
import { type Unit, unaliased } from "../../schema/unit";
import { verdictOf } from "../../validate/verdict";
import { conjunctsOf } from "../conjuncts";
import { areToldApart, marksOf } from "../discriminators";
import type { Hit } from "../finding";
import type { DocumentRule } from "../rule";
import { type Spot, sameValueSpots } from "../spots";

/** For all the pairs of one `oneOf` together. */
const STEPS = 10_000;
const MOST_BRANCHES = 300;

export const overlappingBranches: DocumentRule = function* ({ registry, spots, evaluating }) {
  for (const spot of spots) {
    const branches = keywordValue(spot.node, "oneOf");
    if (!isArray(branches) || branches.length < 2) continue;
    evaluating(`${spot.node.pointer}/oneOf`);
    const hit = firstOverlap(registry, spot);
    if (hit) yield hit;
  }
};

function firstOverlap(registry: Registry, spot: Spot): Hit | undefined {
  const { node } = spot;
  const branches = spot.unit.rules.oneOf.slice(0, MOST_BRANCHES);
  const marked = branches.map((unit) => ({ unit, ...marksOf(unit) }));
  let around: Unit[] | undefined;
  const search = new Search(STEPS);
  for (const [j, later] of marked.entries()) {
    for (const [i, earlier] of marked.slice(0, j).entries()) {
      const [first, second] = [earlier.unit, later.unit];
      const kinds = sharedKinds(first, second);
      if (!kinds || (kinds === KIND.object && areToldApart(earlier, later))) continue;
      around ??= surroundings(spot).map((each) => unitOf({ registry, node: each }));
      const outcome = plainOverlap([first, second], [...around.map(formulaOf), ofKind(kinds)], search);
      if (outcome.status === "unknown" && outcome.reason.cause === "budget") return undefined;
      if (outcome.status !== "found") continue;
      // Branches that only an ignored keyword would tell apart have that keyword as their finding.
      const lenient = [first, second].map((unit) => unitOf({ registry, node: unit.node }, { lenient: true }));
      if (![first, second, ...around, ...lenient].every((unit) => verdictOf(unit, outcome.value))) continue;
      const names = { first: nameOf(first, i), second: nameOf(second, j) };
      return {
        code: "overlap",
        at: `${node.pointer}/oneOf`,
        ...names,
        proof: { value: outcome.value, schema: node.pointer },
      };
    }
  }
  return undefined;
}

/** Two branches without a `type` that only speak of objects both let `null` through. Nobody minds that it is rejected. */
function sharedKinds(first: Unit, second: Unit): number {
  const [a, b] = [profileOf(formulaOf(first)), profileOf(formulaOf(second))];
  if (!a || !b) return 0;
  const areUntyped = a.may === EVERY_KIND && b.may === EVERY_KIND;
  return a.may & b.may & (areUntyped ? a.about | b.about || EVERY_KIND : EVERY_KIND);
}

/** What else a value must satisfy to get here: each schema of the same value, less the part that leads to the `oneOf`. */
function surroundings(spot: Spot): SchemaNode[] {
  const spots = sameValueSpots(spot);
  return spots.map(({ node, schema }, index) => {
    const { keyword = "oneOf", key = "" } = spots[index - 1] ?? {};
    const rest = new Map(Object.entries(schema));
    rest.delete(keyword);
    if (keyword === "allOf" && isArray(schema.allOf)) rest.set(keyword, schema.allOf.with(Number(key), true));
    if (keyword === "then" || keyword === "else") rest.set(keyword === "then" ? "else" : "then", false);
    // Validators know a schema by its pointer, so this one needs one of its own.
    return { ...node, pointer: `${node.pointer}/without-${keyword}${key}`, value: Object.fromEntries(rest) };
  });
}

/**
 * A value for both branches that is no more than one of them asks for anyway. One that mixes the properties of both,
 * such as a `result` and an `error`, is just what `oneOf` is there to reject; and so is `{}`, which chooses neither.
 */
function plainOverlap(branches: readonly Unit[], context: readonly Formula[], search: Search): Outcome {
  const attempt = (goal: readonly Formula[]): Outcome => {
    const both = search.find([...branches.map(formulaOf), ...goal]);
    if (both.status !== "found") return both;
    const isPlain = branches.some((branch) => {
      const least = search.find([formulaOf(branch), ...goal]);
      return least.status === "found" && hasNoMoreThan(both.value, least.value);
    });
    return isPlain ? both : NONE;
  };
  const outcome = attempt(context);
  if (outcome.status !== "found" || !jsonEqual(outcome.value, {})) return outcome;
  const [some = [], others = []] = branches.map((branch) =>
    conjunctsOf(branch).flatMap(({ rules }) => [...rules.properties.keys()]),
  );
  const distinct = [...some, ...others].filter((name) => !(some.includes(name) && others.includes(name)));
  const names = distinct.length > 0 ? distinct : some;
  return names.length === 0 ? outcome : attempt([...context, ofKind(KIND.object), any(names.map(has))]);
}

function hasNoMoreThan(value: Json, other: Json | undefined): boolean {
  if (other === undefined) return false;
  if (isArray(value))
    return value.every((item, index) => hasNoMoreThan(item, isArray(other) ? other[index] : undefined));
  return !isObject(value) || Object.entries(value).every(([name, item]) => hasNoMoreThan(item, member(other, name)));
}

function nameOf(branch: Unit, index: number): string | number {
  const { node } = unaliased(branch);
  const referenced = node === branch.node ? undefined : (pointerTokens(node.pointer).at(-1) ?? node.document.path);
  return stringMember(branch.node.value, "title") ?? referenced ?? index + 1;
}
