import { member, stringMember } from "../json/value";
import type { SchemaNode } from "../registry/node";
import { translatedText } from "../registry/translations";

/** A schema's own title or description: in `locale` where its translation file has it, else as written. */
export function annotation(node: SchemaNode, keyword: "title" | "description", locale: string): string | undefined {
  const text =
    translatedText(node.document, node.pointer, keyword, locale) ??
    stringMember(node.value, keyword) ??
    (node.pointer === "" ? stringMember(member(node.value, "info"), keyword) : undefined) ??
    // Editors' schemas often describe a field only under this name.
    (keyword === "description" ? stringMember(node.value, "markdownDescription") : undefined);
  return text?.trim() || undefined;
}
