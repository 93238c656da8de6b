import { KEYWORDS } from "../dialects/keywords";
import { isArray } from "../json/value";
import { markdownSummary } from "../markdown/render";
import { annotation } from "../registry/annotations";
import type { SchemaDocument } from "../registry/document";
import { keywordValue, nodeAt, type SchemaNode, subschemas } from "../registry/node";
import type { Registry } from "../registry/registry";
import { targetOf } from "../registry/target";
import { isDefinitionsOnly } from "../site/definition-index";
import { pageOf } from "../site/pages";
import { propertyPath } from "../table/row-path";
import { summarize } from "../table/table";
import { fieldOf } from "./field";
import { type Direction, farEnd, nameOf, ownerOf } from "./owners";

/** A definition or a root as the viewer draws it. It has what is written in it; the rest is on its neighbours. */
export interface Card extends Readonly<Record<Direction, readonly Neighbour[]>> {
  readonly target: string;
  readonly name: string;
  readonly href: string;
  readonly type: string;
  readonly summary: string;
  /** Its properties, or else the values that it allows. */
  readonly fields: readonly CardField[];
}

export type CardField = readonly [path: string, type: string, required: boolean];

export interface Neighbour {
  /** For an unresolved reference, the reference as written. */
  readonly target: string;
  readonly name: string;
  /** The row paths at which the use is made, or else the keywords. */
  readonly fields: readonly string[];
  /** It has no card, being nothing or one of JSON Schema's own meta-schemas. */
  readonly outside?: "unresolved" | "built-in";
}

/** The cards of a document's root and definitions; none where the file can't be read. */
export function cardsOf(registry: Registry, document: SchemaDocument, locale: string): Card[] {
  return ["", ...registry.definitions(document).keys()].flatMap((pointer) => {
    const node = nodeAt(document, pointer);
    if (!node) return [];
    const isIndex = pointer === "" && isDefinitionsOnly(registry, node);
    return {
      target: targetOf(node),
      name: nameOf(node, locale),
      href: pageOf(registry, node, locale),
      type: typeText(registry, node, locale),
      summary: markdownSummary(annotation(node, "description", locale) ?? ""),
      fields: fieldsOf(registry, node, locale),
      dependencies: isIndex ? indexed(registry, node, locale) : neighboursOf(registry, node, "dependencies", locale),
      dependents: neighboursOf(registry, node, "dependents", locale),
    };
  });
}

function neighboursOf(registry: Registry, node: SchemaNode, direction: Direction, locale: string): Neighbour[] {
  const found = new Map<string, Omit<Neighbour, "fields"> & { fields: Set<string> }>();
  for (const reference of ownerOf(registry, node)[direction]) {
    const end = farEnd(reference, direction);
    const owner = end && ownerOf(registry, end);
    const target = owner ? targetOf(owner) : reference.text;
    const neighbour = found.get(target) ?? {
      target,
      name: owner ? nameOf(owner, locale) : reference.text,
      fields: new Set<string>(),
      outside: owner ? (owner.document.builtIn ? "built-in" : undefined) : "unresolved",
    };
    found.set(target, neighbour);
    const { path, keyword } = fieldOf(reference, ownerOf(registry, reference).pointer);
    neighbour.fields.add(path || keyword);
  }
  return [...found.values()].map((each) => ({ ...each, fields: [...each.fields] }));
}

/** A file of only definitions leads to those, and first to the ones that use the most others. */
function indexed(registry: Registry, { document, resource }: SchemaNode, locale: string): Neighbour[] {
  return [...registry.definitions(document).keys()]
    .map((pointer) => ownerOf(registry, { document, pointer }))
    .sort((a, b) => b.dependencies.length - a.dependencies.length)
    .map((owner) => ({
      target: targetOf(owner),
      name: nameOf(owner, locale),
      fields: [owner.pointer.split("/")[1] ?? resource.dialect.definitionsKeyword],
    }));
}

function fieldsOf(registry: Registry, node: SchemaNode, locale: string): CardField[] {
  const properties = new Map<string, SchemaNode>();
  const required = new Set<unknown>();
  const collect = (schema: SchemaNode, always: boolean) => {
    const names = keywordValue(schema, "required");
    if (always && isArray(names)) for (const name of names) required.add(name);
    for (const { node: child, keyword, key = "" } of subschemas(schema)) {
      if (keywordValue(schema, keyword) === undefined || keyword === "not" || keyword === "if") continue;
      if (keyword === "properties" && child.value !== false && !properties.has(key)) properties.set(key, child);
      if (KEYWORDS.get(keyword)?.judges === "value") collect(child, always && keyword === "allOf");
    }
  };
  collect(node, true);
  const values = keywordValue(node, "enum");
  if (properties.size === 0 && isArray(values)) return values.map((value) => [JSON.stringify(value), "", false]);
  return [...properties].map(([name, child]) => [
    propertyPath("", name),
    typeText(registry, child, locale),
    required.has(name),
  ]);
}

function typeText(registry: Registry, node: SchemaNode, locale: string): string {
  const written = keywordValue(node, "type");
  return typeof written === "string" ? written : summarize(registry, node, locale).types.join(" | ");
}
