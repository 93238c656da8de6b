import { type Dialect, dialectByUri } from "../dialects/dialects";
import { DEFINITION_KEYWORDS, REFERENCE_KEYWORDS, type ReferenceKeyword } from "../dialects/keywords";
import { eachSubschema, honours } from "../dialects/walk";
import { appendPointer } from "../json/pointer";
import { isObject, type Json, type JsonObject, member, stringMember } from "../json/value";
import { kindOf, namedSchemas, topSchemas } from "../kinds/kinds";
import { decodeOnce, resolveUri, splitFragment } from "./uri";

/** A schema with a base URI of its own: a document's root, or a subschema with an identifier. */
export interface Resource {
  readonly uri: string;
  readonly pointer: string;
  readonly dialect: Dialect;
  /** From name to pointer. */
  readonly anchors: ReadonlyMap<string, string>;
  /** From name to pointer. `$recursiveAnchor: true` is the anchor with the empty name. */
  readonly dynamicAnchors: ReadonlyMap<string, string>;
}

/** A reference as written. */
export interface ReferenceSite {
  /** The schema that holds the keyword. */
  readonly pointer: string;
  readonly keyword: ReferenceKeyword;
  readonly text: string;
  readonly resource: Resource;
  /** It stands under a keyword that the dialect ignores. */
  readonly ignored: boolean;
}

/** What one walk over a document finds. It depends on no other document. */
export interface Outline {
  readonly root: Resource;
  /** By pointer. */
  readonly resources: ReadonlyMap<string, Resource>;
  readonly sites: readonly ReferenceSite[];
  readonly definitions: readonly string[];
}

interface OpenResource extends Resource {
  readonly anchors: Map<string, string>;
  readonly dynamicAnchors: Map<string, string>;
}

export function outlineDocument(value: Json, address: string, dialect: Dialect): Outline {
  const [id] = splitFragment(rootIdentifier(value, dialect) ?? "");
  const root = openResource(id ? resolveUri(address, id) : address, "", dialect);
  const kind = kindOf(value);
  const named = namedSchemas(kind, value).map(([pointer]) => pointer);
  return outlineFrom(root, topSchemas(kind, value), named);
}

/** The references in a schema that stands under no keyword, and that only a pointer reaches. */
export function sitesBelow(value: Json, pointer: string, resource: Resource): readonly ReferenceSite[] {
  const { sites } = outlineFrom(openResource(resource.uri, pointer, resource.dialect), [[pointer, value]], []);
  return sites.map((site) => ({ ...site, resource }));
}

/** A root is known by its identifier even beside `$ref`, or under the name that another draft gives it. */
export function rootIdentifier(value: Json | undefined, dialect: Dialect): string | undefined {
  const old = stringMember(value, "id");
  return (
    stringMember(value, dialect.idKeyword) ?? stringMember(value, "$id") ?? (old?.includes("://") ? old : undefined)
  );
}

function openResource(uri: string, pointer: string, dialect: Dialect): OpenResource {
  return { uri, pointer, dialect, anchors: new Map(), dynamicAnchors: new Map() };
}

function outlineFrom(root: OpenResource, starts: Iterable<[string, Json]>, definitions: string[]): Outline {
  const resources = new Map([[root.pointer, root]]);
  const sites: ReferenceSite[] = [];
  const visit = (schema: Json, pointer: string, outer: OpenResource, ignored: boolean) => {
    if (!isObject(schema)) return;
    const resource = ignored || pointer === root.pointer ? outer : (embeddedResource(schema, pointer, outer) ?? outer);
    if (resource !== outer) resources.set(pointer, resource);
    recordAnchors(schema, pointer, resource);
    for (const keyword of REFERENCE_KEYWORDS) {
      const text = schema[keyword];
      if (typeof text !== "string") continue;
      sites.push({ pointer, keyword, text, resource, ignored: ignored || !resource.dialect.keywords.has(keyword) });
    }
    eachSubschema(schema, (subschema, keyword, key) => {
      const at = key === undefined ? `${pointer}/${keyword}` : appendPointer(`${pointer}/${keyword}`, key);
      if (DEFINITION_KEYWORDS.some((name) => name === keyword)) definitions.push(at);
      visit(subschema, at, resource, ignored || !honours(resource.dialect, schema, keyword));
    });
  };
  for (const [pointer, schema] of starts) visit(schema, pointer, root, false);
  return { root, resources, sites, definitions };
}

function embeddedResource(schema: JsonObject, pointer: string, outer: Resource): OpenResource | undefined {
  if (schema.$id === undefined && schema.id === undefined) return undefined;
  const own = dialectByUri(stringMember(schema, "$schema"));
  const dialect = own ?? outer.dialect;
  const [id] = splitFragment(stringMember(schema, dialect.idKeyword) ?? "");
  if (!id || !(own || honours(dialect, schema, dialect.idKeyword))) return undefined;
  const uri = resolveUri(outer.uri, id);
  return uri === outer.uri ? undefined : openResource(uri, pointer, dialect);
}

function recordAnchors(schema: JsonObject, pointer: string, resource: OpenResource): void {
  const { dialect, anchors, dynamicAnchors } = resource;
  const add = (name: Json | undefined, ...maps: Map<string, string>[]) => {
    if (typeof name === "string") for (const map of maps) if (!map.has(name)) map.set(name, pointer);
  };
  if (dialect.anchorsInId) {
    const id = schema[dialect.idKeyword];
    if (typeof id === "string" && id.includes("#")) add(decodeOnce(splitFragment(id)[1]), anchors);
    return;
  }
  add(schema.$anchor, anchors);
  if (dialect.keywords.has("$dynamicAnchor")) add(schema.$dynamicAnchor, anchors, dynamicAnchors);
  else if (pointer === resource.pointer && member(schema, "$recursiveAnchor") === true) add("", dynamicAnchors);
}
