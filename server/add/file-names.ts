import { posix } from "node:path";
import { SCHEMA_EXTENSION } from "@/core/registry/source-file";
import { decodeOnce } from "@/core/registry/uri";
import { CONFIG_FILE } from "../folder/config";
import { ORIGINS_FILE, type Origin } from "../folder/origins";
import { UserError } from "../user-error";
import type { CopiedFile } from "./collect";

/**
 * A name in the folder for each copy: `host/path`, or with `as`, that path for the first and the same places beside it
 * for its neighbours. A file that was added before keeps its name.
 */
export function fileNames(copies: readonly CopiedFile[], origins: readonly Origin[], as: string | undefined): string[] {
  if (as?.split("/").some((segment) => segment !== safeSegment(segment))) {
    throw new UserError(`--as takes a path inside the folder, such as vendor/geo/point, and ${as} is not one.`);
  }
  const rootFolder = new URL(".", copies[0]?.urls[0]).href;
  const taken = new Set([CONFIG_FILE, ORIGINS_FILE]);
  return copies.map(({ urls: [url], source: { syntax } }, index) => {
    const earlier = origins.find(({ urls }) => urls.includes(url))?.file;
    const beside =
      as !== undefined &&
      url.startsWith(rootFolder) &&
      posix.join(posix.dirname(as), safePath(url.slice(rootFolder.length)));
    const wanted = (index === 0 && as) || earlier || beside || safePath(url.replace(/^https?:\/\/(?:[^/]*@)?/, ""));
    const own = SCHEMA_EXTENSION.exec(wanted)?.[0] ?? "";
    const fits = own !== "" && /\.ya?ml/i.test(own) === (syntax === "yaml");
    const [stem, extension] = [wanted.slice(0, wanted.length - own.length), fits ? own : `.${syntax}`];
    let name = stem + extension;
    // Some file systems don't tell upper from lower case.
    for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${stem}_${n}${extension}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

function safePath(path: string): string {
  const segments = path.replace(/\?.*/s, "").split("/");
  return segments.map((segment) => safeSegment(decodeOnce(segment) || "index")).join("/");
}

/** A name that every file system takes, and that the registry doesn't pass over. */
function safeSegment(segment: string): string {
  return segment.replace(/[\p{Cc}<>:"/\\|?*]|^\.|^(?=node_modules$)|^$/gu, "_").slice(0, 120);
}
