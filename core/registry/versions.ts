import { entryOf, memoized } from "../memoized";
import type { Registry } from "./registry";
import { areVersions, type NumberedSchema } from "./version-evidence";

export interface Version {
  readonly path: string;
  /** The version as the path spells it: `v2`, `1.4`, `2025-11-25`. */
  readonly label: string;
}

const VERSION = /(?<=^|[/._-])v?\d+(?:[._-]\d+)*(?:[.-]?(?:alpha|beta|preview|rc)[.-]?\d*)?(?=$|[/._-])/gi;
const NATURAL = new Intl.Collator("en", { numeric: true });

/** Oldest first. A pre-release comes before its release. */
export function byVersion(a: string, b: string): number {
  const split = (label: string) => {
    const [, release = "", pre = ""] = /^v?([\d._-]*\d)[.-]?(.*)$/i.exec(label) ?? [];
    return { numbers: release.split(/[._-]/).map(Number), pre };
  };
  const [left, right] = [split(a), split(b)];
  for (let i = 0; i < Math.max(left.numbers.length, right.numbers.length); i++) {
    const difference = (left.numbers[i] ?? 0) - (right.numbers[i] ?? 0);
    if (difference) return difference;
  }
  return Number(!left.pre) - Number(!right.pre) || NATURAL.compare(left.pre, right.pre);
}

/** Each version-like part of a path, last first, with the family of paths that differ only there. */
export function versionsInPath(path: string): { label: string; family: string }[] {
  return [...path.matchAll(VERSION)].reverse().map(({ 0: label, index }) => ({
    label,
    family: `${path.slice(0, index)}\0${path.slice(index + label.length)}`,
  }));
}

/** Whether a key of `versions`, such as `form-*`, names a family. One such as `api/*` names all those below it. */
export function namesFamily(key: string, family: string): boolean {
  return `${family.replace("\0", "*")}/`.startsWith(`${key.normalize().replace(/\/$/, "")}/`) && key.includes("*");
}

/** By family, its versions. Paths whose numbers mean something else are in none. */
const families = memoized(({ documents, config }: Registry) => {
  const found = new Map<string, (Version & NumberedSchema)[]>();
  for (const { path, source } of documents) {
    for (const { label, family } of versionsInPath(path)) {
      const version = { path, label, value: source.value };
      entryOf(found, family, () => []).push(version);
    }
  }
  const settings = Object.entries(config.versions ?? {}).sort(([a], [b]) => b.length - a.length);
  const kept = new Map<string, Version[]>();
  for (const [family, versions] of found) {
    versions.sort((a, b) => byVersion(a.label, b.label));
    const configured = settings.find(([key]) => namesFamily(key, family))?.[1];
    if (configured ?? areVersions(family, versions))
      kept.set(
        family,
        versions.map(({ path, label }) => ({ path, label })),
      );
  }
  return kept;
});

/** Those version-like parts of a document's path that are versions in this registry. */
export function versionsIn(registry: Registry, path: string): { label: string; family: string }[] {
  return versionsInPath(path).filter(({ family }) => families(registry).has(family));
}

/** The versions of the document at `path`, itself included, oldest first; none where it has no other. */
export function versionsOf(registry: Registry, path: string): readonly Version[] {
  const candidates = versionsInPath(path).map(({ family }) => families(registry).get(family) ?? []);
  return candidates.find((versions) => versions.length > 1) ?? [];
}
