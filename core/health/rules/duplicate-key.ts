import { positionsIn } from "../../json/lines";
import { repeatedKeys } from "../../json/repeated-keys";
import { isArray, isObject, type Json } from "../../json/value";
import { locateSource } from "../../registry/positions";
import type { SourceFile } from "../../registry/source-file";
import type { DocumentRule } from "../rule";

export const duplicateKey: DocumentRule = ({ document: { source } }) => {
  const repeats = source.repeats ?? (mayRepeatKeys(source) ? repeatedKeys(locateSource(source).tree, "json") : []);
  if (repeats.length === 0) return [];
  const position = positionsIn(source.text);
  return repeats.map(({ at, key, offset }) => ({ code: "repeated-key", at, key, line: position(offset).line }));
};

/** Building a tree is slow. In plain JSON, a repeated key shows as more colons outside strings than there are members. */
function mayRepeatKeys({ text, syntax, value }: SourceFile): boolean {
  if (syntax === "yaml") return false;
  let colons = 0;
  let inString = false;
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    if (character === '"') inString = !inString;
    else if (character === "\\") i++;
    else if (!inString && character === ":") colons++;
    else if (!inString && character === "/") return true;
  }
  return colons !== membersIn(value);
}

function membersIn(value: Json | undefined): number {
  if (isArray(value)) return value.reduce((count: number, item) => count + membersIn(item), 0);
  return isObject(value) ? Object.values(value).reduce((count: number, item) => count + 1 + membersIn(item), 0) : 0;
}
