import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SITE_MARKER } from "../folder/list-files";
import { recognizeUnlisted } from "./unlisted-files";

const HEADING = "# The files that Schemadex wrote here. A build replaces these, and no others.";

/** What the last build wrote in a folder. */
export interface Marker {
  /** The names at the top of the folder, below which it wrote. */
  readonly tops: ReadonlySet<string>;
  /** The file's line in a marker, if a build wrote it and nobody has changed it since. */
  lineOf(name: string): string | undefined;
}

/** Names have `/` between their parts. */
export function markerLine(name: string, content: Buffer): string {
  // Git may change the line ends of a site that is kept in a branch.
  const bytes = content.includes("\r\n") ? content.toString("latin1").replace(/\r+\n/g, "\n") : undefined;
  const digest = createHash("sha256").update(bytes === undefined ? content : Buffer.from(bytes, "latin1"));
  return `${encodeURI(name)} ${digest.digest("base64url").slice(0, 16)}`;
}

export function markerText(lines: Iterable<string>): string {
  return `${[HEADING, ...[...new Set(lines)].sort()].join("\n")}\n`;
}

export function readMarker(site: string): Marker {
  const file = join(site, SITE_MARKER);
  const [first = HEADING, ...rest] = existsSync(file) ? readFileSync(file, "utf8").split(/\r?\n/) : [];
  const lineOf = (name: string) => markerLine(name, readFileSync(join(site, name)));
  if (first !== HEADING) {
    const tops = new Set([first, ...rest]);
    const isOurs = recognizeUnlisted(site, tops);
    return { tops, lineOf: (name) => (isOurs(name) ? lineOf(name) : undefined) };
  }
  const lines = new Set(rest);
  const names = new Set(rest.map((line) => line.split(" ")[0] ?? ""));
  return {
    tops: new Set([...names].map((name) => name.split("/")[0] ?? "")),
    lineOf(name) {
      const line = names.has(encodeURI(name)) ? lineOf(name) : undefined;
      return line && lines.has(line) ? line : undefined;
    },
  };
}
