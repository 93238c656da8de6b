import type { SchemaNode } from "../../registry/node";
import { annotation } from "../../schema/texts";
import { excerptOf } from "../finding";
import type { DocumentRule } from "../rule";
import { type Spot, sameValueSpots } from "../spots";

const CONDITIONS = new Set<string | undefined>(["if", "then", "else", "not"]);

export const missingDescription: DocumentRule = function* ({ spots }) {
  const root = spots.some(({ node }) => node.pointer === "" && !isDescribed(node));
  const names = spots.flatMap((spot) => (needsDescription(spot) ? (spot.key ?? []) : []));
  if (root || names.length > 0) {
    yield { code: "no-description", at: "", root, properties: excerptOf([...new Set(names)]) };
  }
};

const isDescribed = (node: SchemaNode) => annotation(node, "description", "") !== undefined;

/** A constant speaks for itself, a reference has its target's text, and a condition only mentions a property. */
function needsDescription({ node, schema, keyword, parent }: Spot): boolean {
  if (keyword !== "properties" || !parent || "$ref" in schema || "const" in schema || isDescribed(node)) return false;
  return !sameValueSpots(parent).some((spot) => CONDITIONS.has(spot.keyword));
}
