import { join } from "node:path";
import type * as z from "zod";
import { appendPointer } from "@/core/json/pointer";
import { positionOf } from "@/core/registry/positions";
import { nearest } from "@/core/suggest";
import { wordsFor } from "@/i18n/locales";
import { describeReadProblem } from "@/i18n/reading";
import type { FileSource } from "../sources/source";
import { UserError } from "../user-error";
import { readStored } from "./read-file";

const NO_FILE = {
  dangling: "is a link that leads nowhere",
  outside: "is a link that leads outside the folder",
  folder: "is a folder",
  "no-access": "can't be opened",
  other: "is no ordinary file",
};

/**
 * Reads a file of settings in the folder; undefined where there is none. One with a mistake is refused, with its
 * place: a misspelt `ignore` would publish what it was to hide. `keys` are the names to suggest for a misspelt one.
 */
export function readSettings<Settings>(
  files: FileSource,
  name: string,
  schema: z.ZodType<Settings>,
  keys: readonly string[] = [],
): Settings | undefined {
  const [file, found] = [join(files.label, name), files.look(name)];
  if (!found) return undefined;
  if (found.type !== "file") throw new UserError(`${file} ${NO_FILE[found.type]}.`);
  const source = readStored(name, () => found);
  const refuse = (pointer: string, reason: string) => {
    const { line, column } = positionOf(source, pointer);
    return new UserError(`${file}:${line}:${column}: ${reason}`);
  };
  if (source.problem) throw refuse("", describeReadProblem(source.problem, wordsFor("en")));
  const { data, error } = schema.safeParse(source.value);
  if (error) throw refuse(...describeIssue(error.issues[0], keys));
  return data;
}

function describeIssue(
  issue: z.core.$ZodIssue | undefined,
  keys: readonly string[],
): [pointer: string, reason: string] {
  const path = issue?.path.map(String) ?? [];
  if (issue?.code !== "unrecognized_keys") {
    const reason = issue?.message.replace(/[^?]$/, "$&.");
    return [appendPointer("", ...path), `${path.length ? `\`${path.join(".")}\`: ` : ""}${reason}`];
  }
  const [key = ""] = issue.keys;
  const meant = nearest(key, keys);
  const hint = meant ? ` Did you mean \`${meant}\`?` : "";
  return [appendPointer("", ...path, key), `\`${key}\` is not a setting here.${hint}`];
}
