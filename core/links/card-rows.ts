import { isScalar } from "../json/value";
import { writeJson } from "../json/write";
import { entryOf } from "../memoized";
import type { Reference } from "../registry/link";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { targetOf } from "../registry/target";
import { partSchemas, stepPath } from "../schema/parts";
import { assertionOf, inPlaceSchemas, requiredBy, type Schema } from "../schema/schema";
import { schemaToShow } from "../schema/schema-reader";
import { summarizeAmongAll } from "../table/table";
import { fieldOf } from "./field";
import { nameOf, ownerOf } from "./owners";

/** A line of a card. A field that refers to several schemas has a row for each. */
export interface CardRow {
  /** A row path, unless `kind` says otherwise. */
  readonly label: string;
  /** `keyword` is a reference that applies to the schema as a whole, such as one under `allOf`. */
  readonly kind?: "keyword" | "value" | "definition";
  /** For a reference, the name of what it leads to. */
  readonly type: string;
  readonly required?: boolean;
  /** It is a branch of a union, so the field is this or else what its other rows say. */
  readonly isBranch?: true;
  /** How many properties lie around this one. */
  readonly depth?: number;
  /** A card's target; where it is `outside`, the URI or the reference as written. */
  readonly to?: string;
  readonly outside?: "unresolved" | "built-in";
}

/** What is written in a definition or a root: its references and properties, or else the values that it allows. */
export function cardRows(registry: Registry, node: SchemaNode, locale: string): CardRow[] {
  const uses = new Map<string, Map<string, CardRow>>();
  for (const reference of ownerOf(registry, node).dependencies) {
    const row = rowOfUse(registry, reference, locale);
    const property = row.kind ? "" : row.label.replace(/(?:\[\d*\]|\.\*)+$/, "");
    uses.set(property, (uses.get(property) ?? new Map()).set(JSON.stringify([row.label, row.to]), row));
  }
  const take = (property: string) => {
    const rows = [...(uses.get(property)?.values() ?? [])];
    uses.delete(property);
    return rows;
  };
  const whole = take("");
  const properties = [...propertiesOf(schemaToShow(registry, node))].flatMap(([label, { nodes, ...facts }]) => {
    const linked = take(label);
    if (linked.length > 0) return linked.map((row) => ({ ...row, ...facts }));
    const types = new Set(nodes.map((each) => typeText(registry, each, locale)).filter(Boolean));
    return { label, type: [...types].join(" | "), ...facts };
  });
  const rows = [...whole, ...properties, ...[...uses.keys()].flatMap(take)];
  if (rows.length > 0) return rows;
  const { values = [] } = summarizeAmongAll(registry, node, locale);
  return values.map((value) => ({ label: writeJson(value), kind: "value", type: "" }));
}

/** The field that makes a use, or else the keyword. */
export function labelOfUse(registry: Registry, reference: Reference): Pick<CardRow, "label" | "kind"> {
  const { path, keyword } = fieldOf(reference, ownerOf(registry, reference).pointer);
  return path ? { label: path } : { label: keyword, kind: "keyword" };
}

function rowOfUse(registry: Registry, reference: Reference, locale: string): CardRow {
  const isBranch = /\/(?:one|any)Of\/\d+$/.test(reference.pointer) || undefined;
  const label = { ...labelOfUse(registry, reference), isBranch };
  if (!reference.to.node) return { ...label, type: reference.text, to: reference.text, outside: "unresolved" };
  const owner = ownerOf(registry, reference.to.node);
  const outside = owner.document.builtIn ? "built-in" : undefined;
  return { ...label, type: nameOf(owner, locale), to: targetOf(owner), outside };
}

interface Property {
  /** Its declarations: one, or one for each branch that has it. */
  nodes: SchemaNode[];
  depth?: number;
  required?: boolean;
}

/** By row path, without following references. */
function propertiesOf(start: Schema): Map<string, Property> {
  const properties = new Map<string, Property>();
  const required = new Set<string>();
  const declared = new Set<string>();
  const collect = (schema: Schema, path: string, depth: number, always: boolean) => {
    for (const name of always ? requiredBy(schema) : []) required.add(stepPath(path, name));
    for (const { step, subschema } of partSchemas(schema)) {
      if (subschema.node.value === false) continue;
      const below = stepPath(path, step);
      if (typeof step === "string") {
        const property = entryOf(properties, below, () => ({ nodes: [], depth: depth || undefined }));
        if (!declared.has(below)) property.nodes.push(subschema.node);
        if (always) declared.add(below);
      }
      collect(subschema, below, depth + Number(typeof step === "string"), always);
    }
    const { references, allOf } = schema.rules;
    for (const each of inPlaceSchemas(schema).slice(references.length))
      collect(each, path, depth, always && allOf.includes(each));
  };
  collect(start, "", 0, true);
  for (const [path, property] of properties) if (required.has(path)) property.required = true;
  return properties;
}

export function typeText(registry: Registry, node: SchemaNode, locale: string): string {
  const { types, values } = summarizeAmongAll(registry, node, locale);
  const isConstant = values?.length === 1 && assertionOf(schemaToShow(registry, node), "const") && isScalar(values[0]);
  return isConstant ? writeJson(values[0]) : types.join(" | ");
}
