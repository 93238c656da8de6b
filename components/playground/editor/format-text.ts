import { parseAllDocuments } from "yaml";
import { formatJson, withEdits } from "@/core/json/format";
import { parseText } from "@/core/json/parse";
import type { Syntax } from "@/core/json/read-problem";
import type { Span } from "@/core/json/source-tree";

/**
 * Lays a text out afresh, and keeps its comments, duplicate keys and the digits of its numbers. Where it is not one
 * value, that is done for each of `values`. Undefined where nothing can be read.
 */
export function formatText(text: string, syntax: Syntax, values: readonly Span[]): string | undefined {
  if (syntax === "yaml") return formatYaml(text);
  if (!parseText(text, "json").problem) return `${formatJson(text.trim())}\n`;
  const edits = values.map(({ start, end }) => ({ start, end, text: formatJson(text.slice(start, end)) }));
  return edits.length > 0 ? withEdits(text, edits) : undefined;
}

function formatYaml(text: string): string | undefined {
  const documents = parseAllDocuments(text, { intAsBigInt: true, uniqueKeys: false });
  if (documents.length === 0 || documents.some(({ errors }) => errors.length > 0)) return undefined;
  return documents.map((document) => document.toString({ lineWidth: 0, verifyAliasOrder: false })).join("");
}
