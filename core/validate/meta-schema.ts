import type { SchemaDocument } from "../registry/document";
import { rootNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import type { Fault } from "./fault";
import { validateValue } from "./validate";

/** Why a document is invalid against its meta-schema. */
export async function metaSchemaFaults(registry: Registry, document: SchemaDocument): Promise<Fault[]> {
  const root = rootNode(document);
  const meta = root && registry.resolve(root, root.resource.dialect.uri).node;
  return meta ? (await validateValue(registry, meta, root.value, { formats: "none" })).errors : [];
}
