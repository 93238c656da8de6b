import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../user-error";
import { readMarker } from "./marker";

/** How a new site takes the place of the one in a folder. */
export interface Replacement {
  /** The largest files and folders, of either site, that hold nothing of the folder's owner. */
  readonly names: readonly string[];
  /** The owner's files at the top, such as `404.html`, that stay in place of the new site's. */
  readonly kept: readonly string[];
  /** The marker's lines for the files that go. */
  readonly lines: readonly string[];
}

const entry = (path: string) => lstatSync(path, { throwIfNoEntry: false });
const namesIn = (folder: string) => (entry(folder)?.isDirectory() ? readdirSync(folder) : []);

/** Only reads. It refuses where the new site needs the place of something that no build wrote. */
export function planReplacement(destination: string, site: string, out: string): Replacement {
  const marker = readMarker(destination);
  const kept: string[] = [];
  const lines: string[] = [];
  const inTheWay: string[] = [];

  /** What to replace at and below this name: just the name itself, where all of it is ours. */
  const plan = (name: string, isWanted: boolean): string[] => {
    const present = entry(join(destination, name));
    if (!present) return [name];
    const line = present.isFile() ? marker.lineOf(name) : undefined;
    if (line) {
      lines.push(line);
      return [name];
    }
    const wanted = isWanted ? entry(join(site, name)) : undefined;
    if (!present.isDirectory()) {
      if (wanted) (wanted.isFile() && !name.includes("/") ? kept : inTheWay).push(name);
      return [];
    }
    const children = new Set([...namesIn(join(destination, name)), ...(wanted ? namesIn(join(site, name)) : [])]);
    const below = [...children].map((child) => `${name}/${child}`);
    const parts = below.map((child) => plan(child, wanted?.isDirectory() ?? false));
    if (below.length > 0 ? parts.every(([first], index) => first === below[index]) : wanted) return [name];
    if (wanted?.isFile()) inTheWay.push(name);
    return parts.flat();
  };

  const tops = new Set([...readdirSync(destination).filter((name) => marker.tops.has(name)), ...readdirSync(site)]);
  const names = [...tops].flatMap((name) => plan(name, true));
  if (inTheWay.length === 0) return { names, kept, lines };
  const [first = "", ...more] = inTheWay.sort();
  throw new UserError(
    `${join(out, first)} was added or changed after the last build, and the new site needs its place` +
      `${more.length > 0 ? ` (and that of ${more.length} more)` : ""}. Move or delete it; the previous output is unchanged.`,
  );
}
