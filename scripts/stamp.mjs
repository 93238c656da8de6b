// A stamp file holds the digest of what a step was made from, so that the step can be left out while that holds.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string[]} paths Files and folders. Tests don't count. */
export function sourceDigest(paths) {
  const hash = createHash("sha256");
  /** @param {string} path */
  const add = (path) => {
    if (statSync(path).isDirectory()) for (const name of readdirSync(path).sort()) add(join(path, name));
    else if (!/\.test\.tsx?$/.test(path)) hash.update(path).update(readFileSync(path));
  };
  for (const path of paths.filter(existsSync)) add(path);
  return hash.digest("hex");
}

/** @param {string} stamp @param {string} digest */
export function isUpToDate(stamp, digest) {
  return existsSync(stamp) && readFileSync(stamp, "utf8") === digest;
}

/** @param {string} stamp @param {string} digest */
export function markUpToDate(stamp, digest) {
  writeFileSync(stamp, digest);
}
