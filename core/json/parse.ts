import { isTooLarge } from "./measure";
import { parseJson } from "./parse-json";
import { parseYaml } from "./parse-yaml";
import { type Parsed, type Syntax, unreadable } from "./read-problem";

/** Reads one JSON or YAML value within the limits. Bad input gives a problem, never an exception. */
export function parseText(text: string, syntax: Syntax): Parsed {
  if (isTooLarge(text)) return unreadable("too-large");
  if (!/\S/.test(text)) return unreadable("empty");
  const parsed = syntax === "json" ? parseJson(text) : parseYaml(text);
  const conflict = parsed.problem && /^<{7} /m.exec(text);
  return conflict ? unreadable("merge-conflict", conflict.index, "<<<<<<<") : parsed;
}
