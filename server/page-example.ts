import type { Json } from "@/core/json/value";
import type { SchemaNode } from "@/core/registry/node";
import { targetOf } from "@/core/registry/target";
import { writtenExamples } from "@/core/schema/written-examples";
import type { Site } from "./site";

/** A page doesn't wait longer than this for an example; the playground can still make one. */
const PATIENCE_MILLISECONDS = 3000;

/** The author's first example, else a generated one that was checked to be valid. */
export async function pageExample(
  site: Site,
  node: SchemaNode,
): Promise<{ value: Json; generated: boolean } | undefined> {
  const [written] = writtenExamples(site.registry, node);
  if (written !== undefined) return { value: written, generated: false };
  const outcome = await site.run(
    "example",
    { target: targetOf(node) },
    site.isStatic ? {} : { milliseconds: PATIENCE_MILLISECONDS },
  );
  return outcome.status === "done" && outcome.output ? { value: outcome.output.value, generated: true } : undefined;
}
