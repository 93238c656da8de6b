import { isTooLarge } from "./measure";
import { parseJson } from "./parse-json";
import { parseYaml } from "./parse-yaml";
import { type Parsed, type ReadProblem, type Syntax, unreadable } from "./read-problem";

/** Reads one JSON or YAML value within the limits. Bad input gives a problem, never an exception. */
export function parseText(text: string, syntax: Syntax): Parsed {
  if (isTooLarge(text)) return unreadable("too-large");
  if (!/\S/.test(text)) return unreadable("empty");
  const parsed = syntax === "json" ? parseJson(text) : parseYaml(text);
  return (parsed.problem && underlyingCause(text, parsed.problem, syntax)) ?? parsed;
}

const INVISIBLE = /[\u00a0\u2000-\u200f\u202f\u2060\u3000\ufeff]/;
const INVISIBLE_IN_YAML = new RegExp(`(?<=^ {0,80}(?:[\\w$-]{1,80}:|-)?)${INVISIBLE.source}`, "m");

/** What happened to the text, where the parser's own complaint would be beside the point. */
function underlyingCause(text: string, { cause, offset, found }: ReadProblem, syntax: Syntax): Parsed | undefined {
  const conflict = /^<{7} /m.exec(text);
  if (conflict) return unreadable("merge-conflict", conflict.index, "<<<<<<<");
  if (text.trimStart().startsWith("```")) return unreadable("code-fence", text.indexOf("`"), "```");
  const isYaml = syntax === "yaml" && cause.startsWith("yaml-");
  const invisible = isYaml ? INVISIBLE_IN_YAML.exec(text) : cause === "unexpected-text" && INVISIBLE.exec(found);
  if (!invisible) return undefined;
  return unreadable("invisible-character", invisible.index + (isYaml ? 0 : offset), invisible[0]);
}
