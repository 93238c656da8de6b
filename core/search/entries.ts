import { KEYWORDS } from "../dialects/keywords";
import { honours } from "../dialects/walk";
import { isObject } from "../json/value";
import { markdownSummary } from "../markdown/render";
import type { Definition } from "../registry/definitions";
import type { SchemaDocument } from "../registry/document";
import { nodeAt, nodesUnder, rootNode, type SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { lastSegment } from "../registry/target";
import { pathUnder } from "../schema/keyword-path";
import { annotation, documentTitle } from "../schema/texts";
import type { Kind, StoredEntry } from "./format";

/** Something that can be found. */
export interface SearchEntry {
  readonly kind: Kind;
  readonly name: string;
  readonly document: SchemaDocument;
  /** Undefined for a file that can't be read. */
  readonly node: SchemaNode | undefined;
  readonly definition: Definition | undefined;
  readonly property?: string;
}

/** A group for each page of a document: its own entry, then the properties that it declares. */
export function* entriesByPage(registry: Registry, document: SchemaDocument): Generator<SearchEntry[]> {
  for (const definition of [undefined, ...registry.definitions(document).values()]) {
    const node = definition ? nodeAt(document, definition.pointer) : rootNode(document);
    const name = definition?.name ?? lastSegment(document.path);
    const page: SearchEntry = { kind: definition ? "definition" : "schema", name, document, node, definition };
    yield node ? [page, ...propertiesOf(page, node)] : [page];
  }
}

/** The keywords under which a property is declared, and not just tested for. */
const DECLARING = new Set(
  [...KEYWORDS].flatMap(([keyword, { judges }]) =>
    (judges === "value" || judges === "part") && !["not", "if", "contains", "propertyNames"].includes(keyword)
      ? keyword
      : [],
  ),
);

/** Upper levels first. References are not followed: a property is found on the page that declares it. */
function propertiesOf({ document, definition }: SearchEntry, start: SchemaNode): SearchEntry[] {
  const found = new Map<string, SearchEntry>();
  const waiting: [SchemaNode, string][] = [[start, ""]];
  for (const [parent, parentPath] of waiting) {
    for (const { node, keyword, key } of nodesUnder(parent, DECLARING)) {
      if (!honours(parent.resource.dialect, parent.value, keyword)) continue;
      const property = pathUnder(parentPath, keyword, key);
      waiting.push([node, property]);
      if (keyword !== "properties" || found.has(property)) continue;
      found.set(property, { kind: "property", name: key ?? "", document, node, definition, property });
    }
  }
  return [...found.values()];
}

/** The empty locale for the text as written, then each that the document is translated in. */
export function localesOf({ translation }: SchemaDocument): string[] {
  return ["", ...(isObject(translation?.value) ? Object.keys(translation.value) : [])];
}

export function storedEntry({ kind, name, document, node, definition, property }: SearchEntry): StoredEntry {
  const texts = localesOf(document).map((locale) => {
    const title = kind === "schema" ? documentTitle(document, locale) : (property ?? name);
    const text = node && (annotation(node, "description", locale) ?? annotation(node, "title", locale));
    return [locale, title, text && text !== title ? markdownSummary(text, 120) : ""] as const;
  });
  return { kind, path: document.path, pointer: definition?.pointer, slug: definition?.slug, property, texts };
}
