import { KEYWORDS } from "../dialects/keywords";
import { honours } from "../dialects/walk";
import { isArray, isJsonType, isObject, type JsonObject, type JsonType, member } from "../json/value";
import type { SchemaDocument } from "../registry/document";
import { keywordValue, nodeAt, type SchemaNode, subschemas } from "../registry/node";
import { topSchemas } from "../registry/openapi";
import type { Registry } from "../registry/registry";

/** A subschema that is an object, with how it stands in its document. */
export interface Spot {
  readonly node: SchemaNode;
  readonly schema: JsonObject;
  readonly parent: Spot | undefined;
  /** The keyword in `parent` that holds it, and the name or index inside that keyword. */
  readonly keyword: string | undefined;
  readonly key: string | undefined;
}

/** The subschemas that count. What stands under an ignored keyword is left out: that keyword is the finding. */
export function spotsOf(registry: Registry, document: SchemaDocument): Spot[] {
  const spots = new Map<string, Spot>();
  const visit = (node: SchemaNode | undefined, parent?: Spot, keyword?: string, key?: string) => {
    if (!node || !isObject(node.value) || spots.has(node.pointer)) return;
    const spot = { node, schema: node.value, parent, keyword, key };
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
export function declaredTypes(node: SchemaNode): readonly JsonType[] | undefined {
  const type = keywordValue(node, "type");
  const types = isArray(type) ? type : [type];
  if (types.length === 0 || !types.every(isJsonType)) return undefined;
  return node.resource.dialect.nullable && member(node.value, "nullable") === true ? [...types, "null"] : types;
}

export function requiredNames(node: SchemaNode): string[] {
  const names = keywordValue(node, "required");
  return isArray(names) ? names.filter((name) => typeof name === "string") : [];
}
