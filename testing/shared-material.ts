import { existsSync } from "node:fs";
import { join, resolve } from "node:path";

const SHARED = resolve(process.env.SCHEMADEX_SHARED ?? join(import.meta.dirname, "../../shared"));

/** The corpus and the cases lie beside the checkout. Without them their tests are skipped, except in CI. */
export const sharedIsAbsent = !existsSync(join(SHARED, "corpus"));

/** Going through all of the corpus takes longer than a run of CI may, so the slowest tests do that only when asked. */
export const isWholeCorpus = Boolean(process.env.WHOLE_CORPUS);

/** Every item for the whole corpus, and otherwise one in `step`. */
export function sampled<Item>(items: readonly Item[], step: number): Item[] {
  return items.filter((_, index) => isWholeCorpus || index % step === 0);
}

export function announceSharedMaterial(): void {
  if (!sharedIsAbsent) return;
  if (process.env.CI) throw new Error(`The test corpus is missing from ${SHARED}, and CI needs it.`);
  console.warn(`Skipped: the tests that read the corpus, because ${SHARED} doesn't hold it.`);
}

export function sharedPath(...segments: string[]): string {
  return join(SHARED, ...segments);
}
