import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type Parsed, unreadable } from "@/core/json/read-problem";
import { LIMITS } from "@/core/limits";
import { readSourceFile, type SourceFile } from "@/core/registry/source-file";
import { errorCode } from "../user-error";

/** Reads and parses `file`, which the registry knows as `name`. What goes wrong becomes the file's problem. */
export function readFromDisk(file: string, name: string): SourceFile {
  try {
    if (statSync(file).size > LIMITS.textBytes) return refused(name, unreadable("too-large"));
    return readBytes(name, readFileSync(file));
  } catch (error) {
    if (!errorCode(error)) throw error;
    return refused(name, unreadable("no-access", 0, errorCode(error)));
  }
}

export function readBytes(name: string, bytes: Buffer): SourceFile {
  const text = legacyHookDecode(bytes);
  // UTF-16 of plain letters is valid UTF-8, but for its zero bytes.
  if (isUtf8(bytes) && !bytes.subarray(0, 2).includes(0)) return readSourceFile(name, text);
  return refused(name, unreadable("not-utf8", Math.max(0, text.indexOf("\uFFFD"))), text);
}

function refused(name: string, parsed: Parsed, text = ""): SourceFile {
  return { name, text, syntax: "json", ...parsed };
}
