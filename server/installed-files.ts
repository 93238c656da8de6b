import { join } from "node:path";

/** A file in the package's `dist` folder, into whose top level all of the command line's code is bundled. */
export function installedFile(name: string): string {
  return join(import.meta.dirname, name);
}
