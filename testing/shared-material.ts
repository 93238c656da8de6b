import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { SOURCES } from "../scripts/corpus-sources.mjs";

const SHARED = resolve(process.env.SCHEMADEX_SHARED ?? join(import.meta.dirname, "../../shared"));

const absent = (folders: string[]) => folders.filter((folder) => !existsSync(join(SHARED, folder)));
const absentSets = absent(Object.keys(SOURCES).map((name) => `corpus/${name}`));
const absentOwn = absent(["cases", "reference", "corpus/mcp/conversations"]);

/** The public corpus lies beside the checkout. Without it its tests are skipped, except in CI. */
export const sharedIsAbsent = absentSets.length > 0;

/** The same for what has no public source. Its tests may read the public corpus too. */
export const ownMaterialIsAbsent = sharedIsAbsent || absentOwn.length > 0;

/** Going through all of the corpus takes longer than a run of CI may, so the slowest tests do that only when asked. */
export const isWholeCorpus = Boolean(process.env.WHOLE_CORPUS);

/** Every item for the whole corpus, and otherwise one in `step`. */
export function sampled<Item>(items: readonly Item[], step: number): Item[] {
  return items.filter((_, index) => isWholeCorpus || index % step === 0);
}

export function announceSharedMaterial(): void {
  if (!ownMaterialIsAbsent) return;
  const lack = `${SHARED} lacks ${[...absentSets, ...absentOwn].join(", ")}`;
  if (process.env.CI) throw new Error(`${lack}, and CI skips nothing.`);
  const remedy = sharedIsAbsent ? "`npm run corpus` gets the public part." : "These have no public source.";
  console.warn(`Some tests are skipped, because ${lack}. ${remedy}`);
}

export function sharedPath(...segments: string[]): string {
  return join(SHARED, ...segments);
}
