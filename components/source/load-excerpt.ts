import { excerptOf, type HighlightedLines } from "@/core/highlight/highlight";
import { browserLoader } from "../browser/loader";

export async function loadExcerpt(path: string, first: number, last: number): Promise<HighlightedLines> {
  const document = (await browserLoader.registryFor(path))?.document(path);
  if (!document) throw new Error(`${path} is no longer in the registry.`);
  return excerptOf(document.source, first, last, Number.POSITIVE_INFINITY);
}
