import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { UserError } from "../user-error";
import { isInside } from "./inside";

export interface Logo {
  readonly route: string;
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

const MOST_BYTES = 1024 * 1024;
const SUBTYPES = new Map([
  ["svg", "svg+xml"],
  ["jpg", "jpeg"],
]);

export function readLogo(root: string, name: string): Logo {
  const file = resolve(root, name);
  if (!existsSync(file) || !isInside(realpathSync(file), root) || !statSync(file).isFile()) {
    throw new UserError(`The configured logo ${name} is not a file inside the folder of schemas.`);
  }
  if (statSync(file).size > MOST_BYTES) throw new UserError(`The configured logo ${name} is past the limit of 1 MB.`);
  const extension = extname(name).slice(1).toLowerCase();
  return {
    route: `/branding/logo.${extension}`,
    type: `image/${SUBTYPES.get(extension) ?? extension}`,
    bytes: new Uint8Array(readFileSync(file)),
  };
}
