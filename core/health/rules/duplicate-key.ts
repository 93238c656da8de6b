import { appendPointer } from "../../json/pointer";
import type { SourceNode } from "../../json/source-tree";
import { isArray, isObject, type Json } from "../../json/value";
import { locateSource } from "../../registry/positions";
import type { SourceFile } from "../../registry/source-file";
import type { Hit } from "../finding";
import type { DocumentRule } from "../rule";

export const duplicateKey: DocumentRule = ({ document: { source } }) => {
  if (!mayRepeatKeys(source)) return [];
  const { tree, position } = locateSource(source);
  const hits: Hit[] = [];
  const visit = ({ kind, children }: SourceNode, pointer: string) => {
    const winners = new Map<string, SourceNode>();
    const lines = new Map<string, number>();
    for (const [index, child] of children.entries()) {
      const name = child.key?.name ?? String(index);
      const earlier = kind === "object" && winners.get(name)?.key;
      // YAML's merge key may stand more than once.
      if (earlier && (name !== "<<" || source.syntax !== "yaml")) lines.set(name, position(earlier.start).line);
      winners.set(name, child);
    }
    for (const [key, line] of lines) hits.push({ code: "repeated-key", at: appendPointer(pointer, key), key, line });
    for (const [name, child] of winners) if (child.children.length > 0) visit(child, appendPointer(pointer, name));
  };
  visit(tree, "");
  return hits;
};

/** Building a tree is slow. In plain JSON, a repeated key shows as more colons outside strings than there are members. */
function mayRepeatKeys({ text, syntax, value }: SourceFile): boolean {
  if (syntax === "yaml") return true;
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
