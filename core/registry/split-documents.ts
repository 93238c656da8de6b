import type { SchemaDocument } from "./document";
import type { Links } from "./link";

/**
 * The files that a document was split into, each with the dialect's URI. They can't name it themselves, so
 * they are known by being referred to from there, and by a form that only that dialect has.
 */
export function dialectsOfParts(links: ReadonlyMap<SchemaDocument, Links>): Map<string, string> {
  const parts = new Map<string, string>();
  const seen = new Set<SchemaDocument>();
  for (const whole of links.keys()) {
    const { ownForms, uri } = whole.outline.root.dialect;
    const reached = ownForms ? [whole] : [];
    for (const document of reached) {
      for (const { to } of links.get(document)?.outgoing ?? []) {
        const part = to.document;
        if (!part || seen.has(part) || part.dialectFrom !== "default" || part.defaultDialect) continue;
        seen.add(part);
        reached.push(part);
        if (ownForms?.test(part.source.text)) parts.set(part.path, uri);
      }
    }
  }
  return parts;
}
