import type { Json } from "../json/value";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import type { Schema } from "./schema";
import { schemaToShow } from "./schema-reader";

const MOST_HOPS = 16;

/** The examples that the author wrote, on the schema or on what it is only another name for. */
export function writtenExamples(registry: Registry, node: SchemaNode): readonly Json[] {
  let schema: Schema | undefined = schemaToShow(registry, node);
  for (let hops = 0; schema && !schema.annotations.examples && hops < MOST_HOPS; hops++) schema = schema.rules.aliasOf;
  return schema?.annotations.examples ?? [];
}
