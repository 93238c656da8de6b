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
import { basename, dirname, join, resolve } from "node:path";
import { isInside } from "../folder/inside";
import { SITE_MARKER } from "../folder/list-files";
import { errorCode, UserError } from "../user-error";

/** A site being written beside its destination, which stays as it is until the site is whole. */
export interface Output {
  /** The folder being written. */
  readonly directory: string;
  write(name: string, content: string | Uint8Array): void;
  publish(): void;
  discard(): void;
}

export function openOutput(out: string, schemas: string): Output {
  const destination = existsSync(out) ? realpathSync(out) : resolve(out);
  if (isInside(realpathSync(schemas), destination))
    throw new UserError(`${out} holds the schemas; choose another --out.`);
  const beside = (suffix: string) => join(dirname(destination), `.${basename(destination)}.${suffix}`);
  const [directory, previous] = [beside("schemadex-new"), beside("schemadex-old")];
  const remove = (folder: string) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  /** Ends a swap, also one that a kill cut short. What its owner put beside the site, such as `CNAME` or `.git`, stays. */
  const finishSwap = () => {
    if (!existsSync(previous)) return;
    if (!existsSync(destination)) return renameSync(previous, destination);
    const replaced = new Set([...listedIn(previous), ...readdirSync(destination)]);
    for (const name of readdirSync(previous)) {
      if (!replaced.has(name)) renameSync(join(previous, name), join(destination, name));
    }
    // Under the other name, so that a half-removed site is never taken for its owner's files.
    remove(directory);
    renameSync(previous, directory);
    remove(directory);
  };
  try {
    refuseForeign(destination, out);
    finishSwap();
    // A build that was killed may have left it.
    remove(directory);
    mkdirSync(directory, { recursive: true });
  } catch (error) {
    throw cannotWrite(out, error);
  }
  return {
    directory,
    write(name, content) {
      const file = join(directory, name);
      if (!isInside(file, directory)) throw new Error(`${name} would lie outside the site.`);
      try {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, content);
      } catch (error) {
        throw cannotWrite(join(out, name), error);
      }
    },
    publish() {
      writeFileSync(join(directory, SITE_MARKER), `${readdirSync(directory).sort().join("\n")}\n`);
      refuseForeign(destination, out);
      try {
        if (existsSync(destination)) renameSync(destination, previous);
        renameSync(directory, destination);
      } catch (error) {
        throw cannotWrite(out, error);
      } finally {
        finishSwap();
      }
    },
    discard: () => remove(directory),
  };
}

/** What a build wrote at the top of this folder. */
function listedIn(site: string): string[] {
  const marker = join(site, SITE_MARKER);
  return existsSync(marker) ? readFileSync(marker, "utf8").split(/\r?\n/) : [];
}

function refuseForeign(destination: string, out: string): void {
  if (!existsSync(destination)) return;
  if (!statSync(destination).isDirectory()) throw new UserError(`${out} is a file; choose a folder for --out.`);
  if (existsSync(join(destination, SITE_MARKER)) || readdirSync(destination).length === 0) return;
  throw new UserError(
    `${out} holds files that Schemadex didn't write, so it is left alone; choose an empty or new folder.`,
  );
}

function cannotWrite(name: string, error: unknown): unknown {
  const code = errorCode(error);
  return code ? new UserError(`${name} can't be written (${code}); the previous output is unchanged.`) : error;
}
