import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isInside } from "../folder/inside";
import { formatOrigins, ORIGINS_FILE, type Origin, readOrigins } from "../folder/origins";
import { folderSource } from "../sources/folder/folder-source";
import { errorCode, UserError } from "../user-error";
import { type CollectOptions, collect } from "./collect";
import { fileNames } from "./file-names";

export interface Added {
  readonly files: readonly { readonly name: string; readonly change: "added" | "updated" | "unchanged" }[];
  /** References that were not followed. */
  readonly left: readonly string[];
}

/** Line ends don't count: git may have changed them on checkout. */
/** Latin-1 keeps every byte as it is, whatever the file's encoding. */
const digest = (bytes: Buffer) =>
  createHash("sha256").update(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1").digest("hex");

/** Copies a published schema and all that it references into the folder: all of it, or nothing. */
export async function addSchema(
  address: string,
  directory: string,
  options: CollectOptions & { as?: string },
): Promise<Added> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new UserError(`${address} is not an https:// or http:// address.`);
  if (url.username || url.password)
    throw new UserError("The address holds a password, which would be recorded; leave it out.");
  url.hash = "";
  const origins = readOrigins(folderSource(directory));
  const { copies, left } = await collect(url.href, options);
  const names = fileNames(copies, origins, options.as);
  const files = copies.map(({ urls, bytes }, index) => {
    const file = names[index] ?? "";
    const earlier = origins.find((origin) => origin.file === file);
    const change = changeTo(
      directory,
      file,
      bytes,
      earlier?.urls.some((each) => urls.includes(each)) ? earlier : undefined,
    );
    return { file, bytes, change, urls: [...new Set([...urls, ...(earlier?.urls ?? [])])], sha256: digest(bytes) };
  });
  const record = [
    ...origins.filter(({ file }) => !names.includes(file)),
    ...files.map(({ file, urls, sha256 }) => ({ file, urls, sha256 })),
  ];
  const changed = files.filter(({ change }) => change !== "unchanged");
  refuseLink(directory, ORIGINS_FILE);
  writeAll(directory, [...changed, { file: ORIGINS_FILE, bytes: Buffer.from(formatOrigins(record)) }]);
  return { files: files.map(({ file, change }) => ({ name: file, change })), left };
}

function changeTo(
  directory: string,
  file: string,
  bytes: Buffer,
  earlier: Origin | undefined,
): Added["files"][number]["change"] {
  refuseLink(directory, file);
  const path = join(directory, file);
  if (!existsSync(path)) return "added";
  const present = lstatSync(path).isFile() ? digest(readFileSync(path)) : "";
  if (present === digest(bytes)) return "unchanged";
  if (present === earlier?.sha256) return "updated";
  const reason = earlier ? "was changed after it was added" : "exists already, and didn't come from that address";
  throw new UserError(`${path} ${reason}; move it away, or choose another path with --as.`);
}

/** Refuses a name that lies outside the folder, or that could get there through a link. */
function refuseLink(directory: string, file: string): void {
  const refusal = new UserError(`${join(directory, file)} would lie outside the folder, or behind a link.`);
  let path = resolve(directory);
  if (!isInside(resolve(path, file), path)) throw refusal;
  for (const segment of file.split("/")) {
    path = join(path, segment);
    const stats = existsSync(join(dirname(path), "/")) ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
    if (stats?.isSymbolicLink()) throw refusal;
  }
}

function writeAll(directory: string, files: readonly { file: string; bytes: Buffer }[]): void {
  const undo: (() => void)[] = [];
  for (const { file, bytes } of files) {
    const path = join(directory, file);
    try {
      const made = mkdirSync(dirname(path), { recursive: true });
      const before = existsSync(path) ? readFileSync(path) : undefined;
      undo.unshift(() =>
        before ? writeFileSync(path, before) : rmSync(made ?? path, { recursive: true, force: true }),
      );
      writeFileSync(path, bytes);
    } catch (error) {
      for (const step of undo) step();
      throw new UserError(`${path} can't be written (${errorCode(error)}).`);
    }
  }
}
