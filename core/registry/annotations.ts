import { member, stringMember } from "../json/value";
import type { SchemaDocument } from "./document";
import type { SchemaNode } from "./node";

/** A schema's own title or description: in `locale` where its translation file has it, else as written. */
export function annotation(node: SchemaNode, keyword: "title" | "description", locale: string): string | undefined {
  const text =
    stringMember(translationAt(node.document, node.pointer, locale), keyword) ??
    stringMember(node.value, keyword) ??
    (node.pointer === "" ? stringMember(member(node.value, "info"), keyword) : undefined) ??
    // Editors' schemas often describe a field only under this name.
    (keyword === "description" ? stringMember(node.value, "markdownDescription") : undefined);
  return text?.trim() || undefined;
}

export function translationAt({ translation }: SchemaDocument, pointer: string, locale: string) {
  const texts = member(translation?.value, locale);
  return member(texts, pointer) ?? member(texts, `#${pointer}`) ?? (pointer === "" ? member(texts, "/") : undefined);
}
