import { type Formula, ofKind } from "../../examples/formula";
import { profileOf } from "../../examples/profile";
import { Search } from "../../examples/search";
import { formulaOf } from "../../examples/translate";
import { unitOf } from "../../examples/witness";
import { pointerTokens } from "../../json/pointer";
import { isArray, isObject, type Json, member, stringMember } from "../../json/value";
import { keywordValue, type SchemaNode } from "../../registry/node";
import type { Registry } from "../../registry/registry";
import { type Unit, unaliased } from "../../validate/unit";
import { compileVerdict } from "../../validate/verdict";
import type { Hit } from "../finding";
import type { DocumentRule } from "../rule";
import { type Spot, sameValueSpots } from "../spots";

/** For all the pairs of one `oneOf` together. */
const STEPS = 10_000;

export const overlappingBranches: DocumentRule = async function* ({ registry, spots, evaluating }) {
  for (const spot of spots) {
    const branches = keywordValue(spot.node, "oneOf");
    if (!isArray(branches) || branches.length < 2) continue;
    evaluating(`${spot.node.pointer}/oneOf`);
    const hit = await firstOverlap(registry, spot);
    if (hit) yield hit;
  }
};

async function firstOverlap(registry: Registry, spot: Spot): Promise<Hit | undefined> {
  const { node } = spot;
  const branches = (await unitOf({ registry, node })).rules.oneOf;
  const around = await Promise.all(surroundings(spot).map((each) => unitOf({ registry, node: each })));
  const context = around.map(formulaOf);
  const search = new Search(STEPS);
  const kinds = branches.map((branch) => profileOf(formulaOf(branch)));
  for (const [j, second] of branches.entries()) {
    for (const [i, first] of branches.slice(0, j).entries()) {
      const [a, b] = [kinds[i], kinds[j]];
      // Two branches that only speak of objects both let `null` through, and nobody minds that this rejects it.
      const meant = a && b ? a.may & b.may & (a.about | b.about | (a.may === b.may ? 0 : a.may & b.may)) : 0;
      if (!meant) continue;
      const goal = [...context, ofKind(meant)];
      const both = search.find([formulaOf(first), formulaOf(second), ...goal]);
      if (both.status === "unknown" && both.reason.cause === "budget") return undefined;
      if (both.status !== "found" || !isPlainCase(both.value, [first, second], goal, search)) continue;
      const verdicts = [first, second, ...around].map((unit) => compileVerdict(registry, unit.node));
      if (!(await Promise.all(verdicts)).every((verdict) => verdict(both.value))) continue;
      const proof = { value: both.value, schema: node.pointer };
      return {
        code: "overlap",
        at: `${node.pointer}/oneOf`,
        first: nameOf(first, i),
        second: nameOf(second, j),
        proof,
      };
    }
  }
  return undefined;
}

/** What else a value must satisfy to get here: each schema of the same value, less the part that leads to the `oneOf`. */
function surroundings(spot: Spot): SchemaNode[] {
  const spots = sameValueSpots(spot);
  return spots.map(({ node, schema }, index) => {
    const leading = spots[index - 1]?.keyword ?? "oneOf";
    const value = Object.fromEntries(Object.entries(schema).filter(([keyword]) => keyword !== leading));
    // Validators know a schema by its pointer, so this one needs one of its own.
    return { ...node, pointer: `${node.pointer}/without-${leading}`, value };
  });
}

/**
 * Whether the value is no more than one of the branches asks for anyway. One that mixes the properties of both,
 * such as a `result` and an `error`, is just what `oneOf` is there to reject.
 */
function isPlainCase(value: Json, branches: readonly Unit[], goal: readonly Formula[], search: Search): boolean {
  return branches.some((branch) => {
    const least = search.find([formulaOf(branch), ...goal]);
    return least.status === "found" && hasNoMoreThan(value, least.value);
  });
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
