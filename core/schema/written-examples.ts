import type { Json } from "../json/value";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { schemaToShow } from "./plan";
import type { Unit } from "./unit";

const MOST_HOPS = 16;

/** The examples that the author wrote, on the schema or on what it is only another name for. */
export function writtenExamples(registry: Registry, node: SchemaNode): readonly Json[] {
  let unit: Unit | undefined = schemaToShow(registry, node);
  for (let hops = 0; unit && !unit.annotations.examples && hops < MOST_HOPS; hops++) unit = unit.rules.aliasOf;
  return unit?.annotations.examples ?? [];
}
