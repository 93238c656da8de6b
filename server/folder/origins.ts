import * as z from "zod";
import type { FileSource } from "../sources/source";
import { readSettings } from "./settings-file";

/** Where `add` records what it copied. Owners commit it, so its format is a promise. */
export const ORIGINS_FILE = "schemadex.origins.json";

const originsSchema = z.object({
  version: z.literal(1, "this file is from a newer Schemadex; upgrade to read it"),
  files: z.array(z.object({ file: z.string(), urls: z.array(z.string()).min(1), sha256: z.string() })),
});

export type Origin = z.infer<typeof originsSchema>["files"][number];

export function readOrigins(source: FileSource): Origin[] {
  return readSettings(source, ORIGINS_FILE, originsSchema)?.files ?? [];
}

export function formatOrigins(files: readonly Origin[]): string {
  return `${JSON.stringify({ version: 1, files: files.toSorted((a, b) => (a.file < b.file ? -1 : 1)) }, null, 2)}\n`;
}
