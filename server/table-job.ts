import type { JobContext } from "@/core/loader/job";
import { nodeAt, type SchemaNode } from "@/core/registry/node";
import type { Registry } from "@/core/registry/registry";
import type { Table } from "@/core/table/model";
import { buildTable, type TableOptions } from "@/core/table/table";

export interface TableInput {
  readonly path: string;
  readonly pointer: string;
  readonly locale: string;
  readonly options: Pick<TableOptions, "variants" | "budget">;
}

/** Stands for a node, which holds its whole document and so can't leave its thread. */
interface NodeName {
  readonly nodeIn: string;
  readonly pointer: string;
}

const has = (value: unknown, key: string) => typeof value === "object" && value !== null && key in value;
const isNode = (value: unknown): value is SchemaNode => has(value, "document") && has(value, "resource");
const isNodeName = (value: unknown): value is NodeName => has(value, "nodeIn");

/** The table as a text for `tableFromText`. */
export async function tableJob(
  { path, pointer, locale, options }: TableInput,
  { loader }: JobContext,
): Promise<string> {
  const registry = await loader.registryFor(path);
  const document = registry?.document(path);
  const node = document && nodeAt(document, pointer);
  if (!registry || !node) throw new Error(`${path} has no schema at ${pointer}.`);
  return JSON.stringify(buildTable(registry, node, locale, options), (_, value: unknown) =>
    isNode(value) ? ({ nodeIn: value.document.path, pointer: value.pointer } satisfies NodeName) : value,
  );
}

export function tableFromText(registry: Registry, text: string): Table {
  return JSON.parse(text, (_, value: unknown) => {
    if (!isNodeName(value)) return value;
    // A meta-schema's path is its URI.
    const document =
      registry.document(value.nodeIn) ??
      registry.resourcesAt(value.nodeIn).find((each) => each.document.builtIn)?.document;
    return document && nodeAt(document, value.pointer);
  });
}
