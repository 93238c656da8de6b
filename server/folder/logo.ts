import { posix } from "node:path";
import type { FileSource } from "../sources/source";
import { UserError } from "../user-error";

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

export function readLogo(source: FileSource, name: string): Logo {
  const file = source.look(posix.normalize(name));
  if (file?.type !== "file") {
    throw new UserError(`The configured logo ${name} is not a file inside the folder of schemas.`);
  }
  if (file.size > MOST_BYTES) throw new UserError(`The configured logo ${name} is past the limit of 1 MB.`);
  const extension = posix.extname(name).slice(1).toLowerCase();
  return {
    route: `/branding/logo.${extension}`,
    type: `image/${SUBTYPES.get(extension) ?? extension}`,
    bytes: new Uint8Array(file.bytes()),
  };
}
