import type { JobContext } from "@/core/library/job";
import { typeScriptOf } from "./source";

/** Null where the document doesn't exist. */
export async function typesJob({ path }: { path: string }, { library, beat }: JobContext): Promise<string | null> {
  const registry = await library.registryFor(path);
  const document = registry?.document(path);
  return registry && document ? typeScriptOf(registry, document, () => beat(null)) : null;
}
