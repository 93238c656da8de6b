import type { Registry } from "../registry/registry";
import { targetReadings } from "../registry/target";
import { byVersion, versionsIn } from "../registry/versions";

export interface Suggestion {
  readonly from: string;
  readonly to: string;
}

/** The paths that have versions in them, each with those. */
export type VersionsFile = readonly (readonly [path: string, versions: ReturnType<typeof versionsIn>])[];

export function versionsFile(registry: Registry): VersionsFile {
  return registry.documents
    .map(({ path }) => [path, versionsIn(registry, path)] as const)
    .filter(([, versions]) => versions.length > 0);
}

/** The versions of each folder or schema, oldest first. A folder's name ends in `/`. */
function familiesIn(versioned: VersionsFile): string[][] {
  const families = new Map<string, Map<string, string>>();
  for (const [, versions] of versioned) {
    for (const { label, family } of versions) {
      const key = family.replace(/(\0[^/]*\/).*/s, "$1");
      families.set(key, (families.get(key) ?? new Map()).set(label, key.replace("\0", label)));
    }
  }
  return [...families.values()]
    .filter(({ size }) => size > 1)
    .map((versions) => [...versions].sort(([a], [b]) => byVersion(a, b)).map(([, name]) => name));
}

const steps = (names: readonly string[]) => names.slice(1).map((to, index) => ({ from: names[index] ?? to, to }));

/** What is worth comparing: each version with the next, the newest first; or what is `chosen` with its other versions. */
export function suggestPairs(versioned: VersionsFile, chosen?: string): Suggestion[] {
  const families = familiesIn(versioned);
  const path = chosen === undefined ? "" : (targetReadings(chosen).at(-1)?.path ?? chosen);
  const known = new Set(versioned.map(([each]) => each));
  const own = families.flatMap((names) => {
    const index = names.findIndex((name) => name === path || (name.endsWith("/") && path.startsWith(name)));
    const name = names[index];
    if (chosen === undefined || name === undefined) return [];
    return names.flatMap((other, at) => {
      if (at === index || !known.has(other + path.slice(name.length))) return [];
      const target = other + chosen.slice(name.length);
      return at < index ? { from: target, to: chosen } : { from: chosen, to: target };
    });
  });
  if (own.length > 0) return own.reverse();
  const ranked = families.flatMap((names) =>
    steps(names)
      .reverse()
      .map((pair, age) => ({ pair, age })),
  );
  return ranked.sort((a, b) => a.age - b.age).map(({ pair }) => pair);
}

/** The two folders in which these targets stand at the same place, if there are such. */
export function foldersAround(from: string, to: string): Suggestion | undefined {
  const segments = (target: string) => (targetReadings(target).at(-1)?.path ?? target).split("/");
  const [was, is] = [segments(from), segments(to)];
  const whole = was.length;
  while (was.length > 1 && is.length > 1 && was.at(-1) && was.at(-1) === is.at(-1)) {
    was.pop();
    is.pop();
  }
  return was.length < whole && `${was}` !== `${is}` ? { from: `${was.join("/")}/`, to: `${is.join("/")}/` } : undefined;
}
