import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { isInside } from "../folder/inside";
import { SITE_MARKER } from "../folder/list-files";
import { errorCode, UserError } from "../user-error";

/** A site being written beside its destination, which stays as it is until the site is whole. */
export interface Output {
  /** The folder being written. */
  readonly directory: string;
  write(name: string, content: string | Uint8Array): Promise<void>;
  publish(): void;
  discard(): void;
}

export function openOutput(out: string, schemas: string): Output {
  const destination = existsSync(out) ? realpathSync(out) : resolve(out);
  if (isInside(realpathSync(schemas), destination))
    throw new UserError(`${out} holds the schemas; choose another --out.`);
  ownEntries(destination, out);
  const beside = (suffix: string) => join(dirname(destination), `.${basename(destination)}.${suffix}`);
  const [directory, previous] = [beside("schemadex-new"), beside("schemadex-old")];
  const remove = (folder: string) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  try {
    // A build that was killed may have left it.
    remove(directory);
    mkdirSync(directory, { recursive: true });
  } catch (error) {
    throw cannotWrite(out, error);
  }
  return {
    directory,
    async write(name, content) {
      const file = join(directory, name);
      if (!isInside(file, directory)) throw new Error(`${name} would lie outside the site.`);
      try {
        await mkdir(dirname(file), { recursive: true });
        await writeFile(file, content);
      } catch (error) {
        throw cannotWrite(join(out, name), error);
      }
    },
    publish() {
      const written = readdirSync(directory).sort();
      writeFileSync(join(directory, SITE_MARKER), `${written.join("\n")}\n`);
      const replaced = new Set([...ownEntries(destination, out), ...written, SITE_MARKER]);
      const kept = existsSync(destination) ? readdirSync(destination).filter((name) => !replaced.has(name)) : [];
      remove(previous);
      try {
        if (existsSync(destination)) renameSync(destination, previous);
        renameSync(directory, destination);
      } catch (error) {
        throw cannotWrite(out, error);
      }
      // What its owner put beside the site, such as `CNAME` or `.git`, stays.
      for (const name of kept) renameSync(join(previous, name), join(destination, name));
      remove(previous);
    },
    discard: () => remove(directory),
  };
}

/** What an earlier build wrote at the top of this folder. Refuses a folder that no build wrote. */
function ownEntries(destination: string, out: string): string[] {
  if (!existsSync(destination)) return [];
  if (!statSync(destination).isDirectory()) throw new UserError(`${out} is a file; choose a folder for --out.`);
  const marker = join(destination, SITE_MARKER);
  if (existsSync(marker)) return readFileSync(marker, "utf8").split(/\r?\n/);
  if (readdirSync(destination).length === 0) return [];
  throw new UserError(
    `${out} holds files that Schemadex didn't write, so it is left alone; choose an empty or new folder.`,
  );
}

function cannotWrite(name: string, error: unknown): unknown {
  const code = errorCode(error);
  return code ? new UserError(`${name} can't be written (${code}); the previous output is unchanged.`) : error;
}
