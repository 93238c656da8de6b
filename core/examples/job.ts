import type { Json } from "../json/value";
import type { JobContext } from "../library/job";
import { openTarget } from "../library/library";
import { exampleOf } from "./example";

/** Null where the target doesn't exist, or no valid example was found. */
export async function exampleJob(
  { target }: { target: string },
  { library }: JobContext,
): Promise<{ value: Json } | null> {
  const opened = await openTarget(library, target);
  return opened?.node ? exampleOf({ registry: opened.registry, node: opened.node }) : null;
}
