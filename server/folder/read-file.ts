import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { type ReadCause, unreadable } from "@/core/json/read-problem";
import { LIMITS } from "@/core/limits";
import { readSourceFile, type SourceFile } from "@/core/registry/source-file";
import { errorCode } from "../user-error";

/** Reads and parses `file`, which the registry knows as `name`. What goes wrong becomes the file's problem. */
export function readFromDisk(file: string, name: string): SourceFile {
  const refuse = (cause: ReadCause, text = "", offset = 0, found = ""): SourceFile => ({
    name,
    text,
    syntax: "json",
    ...unreadable(cause, offset, found),
  });
  let bytes: Buffer;
  try {
    if (statSync(file).size > LIMITS.textBytes) return refuse("too-large");
    bytes = readFileSync(file);
  } catch (error) {
    return refuse("no-access", "", 0, errorCode(error));
  }
  const text = new TextDecoder().decode(bytes);
  // UTF-16 of plain letters is valid UTF-8, but for its zero bytes.
  if (!isUtf8(bytes) || bytes.subarray(0, 2).includes(0)) {
    return refuse("not-utf8", text, Math.max(0, text.indexOf("\uFFFD")));
  }
  return readSourceFile(name, text);
}
