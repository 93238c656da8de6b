import { KEYWORDS } from "../../dialects/keywords";
import { unitOf } from "../../examples/witness";
import { isArray, isObject, type Json } from "../../json/value";
import { keywordValue, type SchemaNode } from "../../registry/node";
import type { Unit } from "../../validate/unit";
import { requiredBy } from "../../validate/unit";
import { conjunctsOf, isClosedTo } from "../conjuncts";
import { isContradiction } from "../contradiction";
import type { Cause } from "../finding";
import { misfitsOf } from "../listed-values";
import type { DocumentRule } from "../rule";
import type { Spot } from "../spots";

const BOUNDS = [
  ["minimum", "maximum"],
  ["minimum", "exclusiveMaximum"],
  ["exclusiveMinimum", "maximum"],
  ["exclusiveMinimum", "exclusiveMaximum"],
  ["minLength", "maxLength"],
  ["minItems", "maxItems"],
  ["minContains", "maxContains"],
  ["minProperties", "maxProperties"],
] as const;

export const unsatisfiable: DocumentRule = async function* ({ registry, spots, evaluating }) {
  for (const spot of spots) {
    const { node } = spot;
    let cause = crossedBounds(spot) ?? noListedValue(node);
    const keywords = constraintsOf(spot);
    if (!cause && mayClash(spot, keywords)) {
      evaluating(node.pointer);
      const unit = await unitOf({ registry, node });
      cause = requiredButForbidden(unit) ?? (isContradiction(unit) ? { code: "contradiction", keywords } : undefined);
    }
    if (cause) yield { ...cause, at: node.pointer };
  }
};

function crossedBounds({ node, schema }: Spot): Cause | undefined {
  const isExclusive = (keyword: string, flag: string) => keyword === flag || keywordValue(node, flag) === true;
  for (const [lower, upper] of BOUNDS) {
    if (!Object.hasOwn(schema, lower)) continue;
    const [least, most] = [schema[lower], schema[upper]];
    if (typeof least !== "number" || typeof most !== "number") continue;
    if (keywordValue(node, lower) === undefined) continue;
    const isOpen =
      /imum$/.test(lower) && (isExclusive(lower, "exclusiveMinimum") || isExclusive(upper, "exclusiveMaximum"));
    if (least > most || (least === most && isOpen)) {
      return { code: "crossed-bounds", lower: `${lower}: ${least}`, upper: `${upper}: ${most}` };
    }
  }
  return undefined;
}

function noListedValue(node: SchemaNode): Cause | undefined {
  const listed = keywordValue(node, "enum");
  if (isArray(listed) && listed.length === 0) return { code: "empty-enum" };
  const misfits = misfitsOf(node);
  return misfits?.all ? { code: "values-against-type", keyword: misfits.keyword, types: misfits.types } : undefined;
}

function constraintsOf({ node, schema }: Spot): string[] {
  return Object.keys(schema).filter(
    (keyword) => !KEYWORDS.get(keyword)?.descriptive && keywordValue(node, keyword) !== undefined,
  );
}

/** Spares the search the many schemas whose keywords can't get in each other's way. */
function mayClash({ schema }: Spot, keywords: readonly string[]): boolean {
  const has = (...some: string[]) => some.some((keyword) => keywords.includes(keyword));
  if (has("allOf")) return keywords.length > 1 || (isArray(schema.allOf) && schema.allOf.length > 1);
  if (has("enum", "const", "multipleOf")) return keywords.length > (has("type") ? 2 : 1);
  if (has("$ref", "not", "anyOf", "oneOf", "contains")) return keywords.length > 1;
  if (has("required"))
    return (
      schema.additionalProperties === false || has("maxProperties", "propertyNames") || forbidsAny(schema.properties)
    );
  const [least, most] = [schema.minimum ?? schema.exclusiveMinimum, schema.maximum ?? schema.exclusiveMaximum];
  return typeof least === "number" && typeof most === "number" && most - least <= 1;
}

const forbidsAny = (properties: Json | undefined) => isObject(properties) && Object.values(properties).includes(false);

/** Where a member has the clash all by itself, the finding is that member's. */
function requiredButForbidden(unit: Unit): Cause | undefined {
  const forbiddenIn = (start: Unit) => {
    const conjuncts = conjunctsOf(start);
    const closed = conjuncts.filter(({ rules }) => rules.additionalProperties?.node.value === false);
    return conjuncts.flatMap(requiredBy).find((name) => closed.some((each) => isClosedTo(each, name)));
  };
  const property = forbiddenIn(unit);
  if (property === undefined || [...unit.rules.references, ...unit.rules.allOf].some(forbiddenIn)) return undefined;
  return { code: "required-forbidden", property };
}
