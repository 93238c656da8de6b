import { type Dirent, existsSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import picomatch from "picomatch";
import { SCHEMA_EXTENSION } from "@/core/registry/source-file";
import { errorCode } from "../user-error";
import { CONFIG_FILE, type Config } from "./config";
import { isInside } from "./inside";
import { ORIGINS_FILE } from "./origins";

/** Something in the folder that was not opened. */
export interface Skipped {
  readonly name: string;
  readonly reason: "packages" | "link-outside" | "no-access";
}

export interface Listing {
  /** By name inside the folder. */
  readonly files: ReadonlyMap<string, Stats>;
  readonly skipped: readonly Skipped[];
}

export const PACKAGES_FOLDER = "node_modules";
/** The file by which a folder that `build` wrote is known. Its copies of the schemas are not read again. */
export const SITE_MARKER = ".schemadex-site";

/** The files to read. It follows links only while they stay inside `root`, which is a real path. */
export function listFiles(root: string, { include, ignore = [] }: Pick<Config, "include" | "ignore">): Listing {
  const isIgnored = picomatch(ignore.map(trimGlob), { dot: true });
  const isIncluded = include && picomatch(include.map(trimGlob), { nocase: true });
  const isWanted = (name: string) =>
    name !== CONFIG_FILE &&
    name !== ORIGINS_FILE &&
    (isIncluded ? isIncluded(name) || /\.i18n\.\w+$/.test(name) : SCHEMA_EXTENSION.test(name));
  const files = new Map<string, Stats>();
  const skipped: Skipped[] = [];

  const visit = (entry: Dirent, name: string, ancestors: readonly string[]) => {
    const path = join(ancestors.at(-1) ?? root, entry.name);
    if (entry.name === PACKAGES_FOLDER) return void skipped.push({ name, reason: "packages" });
    if (entry.isFile() && !isWanted(name)) return;
    const real = entry.isSymbolicLink() ? realpathSync(path) : path;
    const stats = statSync(real);
    if (!stats.isDirectory() && !isWanted(name)) return;
    if (!isInside(real, root)) return void skipped.push({ name, reason: "link-outside" });
    if (stats.isFile()) files.set(name, stats);
    if (stats.isDirectory() && !ancestors.includes(real) && !existsSync(join(real, SITE_MARKER)))
      walk(`${name}/`, [...ancestors, real]);
  };
  const walk = (prefix: string, ancestors: readonly string[]) => {
    for (const entry of readdirSync(ancestors.at(-1) ?? root, { withFileTypes: true })) {
      const name = prefix + entry.name;
      if (entry.name.startsWith(".") || isIgnored(name)) continue;
      try {
        visit(entry, name, ancestors);
      } catch (error) {
        if (!errorCode(error)) throw error;
        // A file may go between listing and looking, as in a checkout.
        const isGone = errorCode(error) === "ENOENT" && !(entry.isSymbolicLink() && isWanted(name));
        if (!isGone) skipped.push({ name, reason: "no-access" });
      }
    }
  };
  walk("", [root]);
  return { files, skipped };
}

function trimGlob(glob: string): string {
  return glob.replace(/^\.?\/(?=.)|(?<=.)\/$/g, "");
}
