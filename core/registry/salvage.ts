import { parse } from "jsonc-parser";
import { isMap, isScalar, isSeq, parseAllDocuments } from "yaml";
import type { Json } from "../json/value";
import { memoized } from "../memoized";
import type { SourceFile } from "./source-file";

/** The lines that a merge conflict or a Markdown code block adds, and the zeros of UTF-16 that was read as UTF-8. */
const NOISE = /^(?:```|<{7}|={7}|>{7}|\|{7}).*|\0/gm;
/** A string or a comment; a text in other quotes; a bare word. */
const JSON_TOKENS =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|['‘“„]([^'’“”\n]*)['’“”]?|([^\s{}[\]:,"]+)/g;

/**
 * What a forgiving reader makes of a text that can't be read: a value for each document in it. That is good for
 * telling what kind of file it is, and for nothing else.
 */
export const salvage = memoized(valuesIn);

function valuesIn({ text, syntax, problem }: SourceFile): Json[] {
  const isTooDeep = problem?.cause === "too-deep" && problem.offset > 0;
  const plain = (isTooDeep ? text.slice(0, problem.offset) : text).replace(NOISE, "");
  try {
    return syntax === "yaml" ? yamlValues(plain) : jsonValues(plain);
  } catch (error) {
    if (error instanceof RangeError) return [];
    throw error;
  }
}

function jsonValues(text: string): Json[] {
  const quoted = text.replace(JSON_TOKENS, (token, inQuotes?: string, word?: string) =>
    (inQuotes ?? word) === undefined || /^(?:true|false|null|-?\d[\d.e+-]*)$/.test(token)
      ? token
      : JSON.stringify(inQuotes ?? word),
  );
  // In a list, the reader goes on after the first value. What is no collection there is the rest of that value.
  const values: Json[] = parse(`[${quoted}`, [], { allowTrailingComma: true });
  return values.filter((value, i) => i === 0 || (typeof value === "object" && typeof values[i - 1] !== "string"));
}

function yamlValues(text: string): Json[] {
  const documents = parseAllDocuments(
    text.replace(/\r\n?/g, "\n").replace(/^\t+/gm, (tabs) => "    ".repeat(tabs.length)),
  );
  return documents.map(({ contents }) => yamlValue(contents)).filter((value) => value !== null);
}

/** Aliases are not followed, as they may be what is wrong. */
function yamlValue(node: unknown): Json {
  if (isMap(node)) return Object.fromEntries(node.items.map(({ key, value }) => [yamlValue(key), yamlValue(value)]));
  if (isSeq(node)) return node.items.map(yamlValue);
  if (!isScalar(node)) return node ? {} : null;
  return typeof node.value === "boolean" || node.value === null ? node.value : String(node.value);
}
