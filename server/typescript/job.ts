import type { JobContext } from "@/core/loader/job";
import { typeScriptOf } from "./source";

/** Null where the document doesn't exist. */
export async function typesJob({ path }: { path: string }, { loader, progress }: JobContext): Promise<string | null> {
  const registry = await loader.registryFor(path);
  const document = registry?.document(path);
  return registry && document ? typeScriptOf(registry, document, () => progress(null)) : null;
}
