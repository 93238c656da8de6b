import { KEYWORDS } from "../dialects/keywords";
import { honours } from "../dialects/walk";
import { isObject, type JsonObject } from "../json/value";
import type { SchemaDocument } from "../registry/document";
import { nodeAt, type SchemaNode, subschemas } from "../registry/node";
import { topSchemas } from "../registry/openapi";
import type { Registry } from "../registry/registry";
import { planOf } from "../schema/plan";
import type { Unit } from "../schema/unit";
import { assertionOf } from "../schema/unit";

/** A subschema that is an object, with how it stands in its document. */
export interface Spot {
  readonly node: SchemaNode;
  readonly schema: JsonObject;
  readonly unit: Unit;
  readonly parent: Spot | undefined;
  /** The keyword in `parent` that holds it, and the name or index inside that keyword. */
  readonly keyword: string | undefined;
  readonly key: string | undefined;
}

/** The subschemas that count. What stands under an ignored keyword is left out: that keyword is the finding. */
export function spotsOf(registry: Registry, document: SchemaDocument): Spot[] {
  const plan = planOf(registry);
  const spots = new Map<string, Spot>();
  const visit = (node: SchemaNode | undefined, parent?: Spot, keyword?: string, key?: string) => {
    if (!node || !isObject(node.value) || spots.has(node.pointer)) return;
    const spot = { node, schema: node.value, unit: plan.unit(node), parent, keyword, key };
    spots.set(node.pointer, spot);
    for (const child of subschemas(node)) {
      if (honours(node.resource.dialect, node.value, child.keyword)) visit(child.node, spot, child.keyword, child.key);
    }
  };
  for (const pointer of topSchemas(document)) visit(nodeAt(document, pointer));
  for (const { to } of registry.referencesFrom(document)) if (to.document === document) visit(to.node);
  return [...spots.values()];
}

/** The spot, and the schemas around it that judge the same value, from the inside out. */
export function sameValueSpots(spot: Spot): Spot[] {
  const found = [spot];
  for (let at = spot; at.parent && KEYWORDS.get(at.keyword ?? "")?.judges === "value"; at = at.parent) {
    found.push(at.parent);
  }
  return found;
}

/** The types that a schema's own `type` allows; undefined where it has none, or a malformed one. */
export const declaredTypes = (unit: Unit) => assertionOf(unit, "type")?.types;
