import { type Excerpt, excerptOf } from "@/core/source/highlight";
import { browserLibrary } from "../browser/library";

export async function loadExcerpt(path: string, first: number, last: number): Promise<Excerpt> {
  const document = (await browserLibrary.registryFor(path))?.document(path);
  if (!document) throw new Error(`${path} is no longer in the registry.`);
  return excerptOf(document.source, first, last, Number.POSITIVE_INFINITY);
}
