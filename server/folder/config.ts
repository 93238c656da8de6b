import { existsSync } from "node:fs";
import { join } from "node:path";
import { closest, distance } from "fastest-levenshtein";
import type * as z from "zod";
import { appendPointer } from "@/core/json/pointer";
import type { Collection } from "@/core/registry/config";
import { positionOf } from "@/core/registry/positions";
import { siteAddress } from "@/core/site/addresses";
import { describeReadProblem } from "@/i18n/reading";
import { UserError } from "../user-error";
import { configSchema } from "./config-schema";
import { readFromDisk } from "./read-file";

export const CONFIG_FILE = "schemadex.json";

export type Config = Omit<z.infer<typeof configSchema>, "collections"> & {
  readonly collections: ReadonlyMap<string, Collection>;
};

const KEYS = [configSchema, configSchema.shape.collections.unwrap().valueType].flatMap(({ shape }) =>
  Object.keys(shape),
);

/** A configuration with a mistake is refused: a misspelt `ignore` would publish what it was to hide. */
export function readConfig(directory: string): Config {
  const file = join(directory, CONFIG_FILE);
  if (!existsSync(file)) return { collections: new Map() };
  const source = readFromDisk(file, CONFIG_FILE);
  const refuse = (pointer: string, reason: string) => {
    const { line, column } = positionOf(source, pointer);
    return new UserError(`${file}:${line}:${column}: ${reason}`);
  };
  if (source.problem) throw refuse("", describeReadProblem(source.problem, "en"));
  const { data, error } = configSchema.safeParse(source.value);
  if (error) throw refuse(...describeIssue(error.issues[0]));
  const collections = new Map<string, Collection>(
    Object.entries(data.collections ?? {}).map(([folder, collection]) => [folderName(folder), collection]),
  );
  if (data.rules) collections.set("", { rules: data.rules, ...collections.get("") });
  return { ...data, url: data.url && publicUrl(data.url), collections };
}

/** Where the site's root is: a bare origin gets the base path added. */
function publicUrl(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + (pathname.replace(/\/+$/, "") || siteAddress(""));
}

function folderName(key: string): string {
  return key.replace(/^\.?\/|^\.$|\/$/g, "").normalize();
}

function describeIssue(issue: z.core.$ZodIssue | undefined): [pointer: string, reason: string] {
  const path = issue?.path.map(String) ?? [];
  if (issue?.code !== "unrecognized_keys") {
    const reason = issue?.message.replace(/[^?]$/, "$&.");
    return [appendPointer("", ...path), `${path.length ? `\`${path.join(".")}\`: ` : ""}${reason}`];
  }
  const [key = ""] = issue.keys;
  const meant = closest(key, KEYS);
  const hint = meant !== key && distance(key, meant) <= 3 ? ` Did you mean \`${meant}\`?` : "";
  return [appendPointer("", ...path, key), `\`${key}\` is not a setting here.${hint}`];
}
