import type { DataFamily } from "../loader/data-family";
import { collectWithPauses } from "../pause";
import type { SchemaDocument } from "../registry/document";
import type { Registry } from "../registry/registry";
import { cardsOf } from "./cards";
import { cardsName, linksName, slugSegment } from "./data-names";
import { linkLists, NO_BOUNDS, PAGE_BOUNDS } from "./rows";

const DIRECTIONS = ["dependencies", "dependents"] as const;

/** The viewer's cards, and the links that a page has no room for. `data-names.ts` has the names. */
export const graphData: DataFamily = {
  read(registry, name) {
    const [locale = "", kind, ...rest] = name.split("/");
    const direction = DIRECTIONS.find((each) => each === kind);
    const document = registry.document(rest.slice(direction ? 1 : 0).join("/"));
    if (!document) return undefined;
    if (!direction) return kind === "cards" ? collectWithPauses(cardsOf(registry, document, locale)) : undefined;
    const page = pagesOf(registry, document).find(({ slug }) => slugSegment(slug) === rest[0]);
    return page && linkLists(registry, { document, pointer: page.pointer }, direction, locale, NO_BOUNDS);
  },

  *names(registry, locales) {
    const prefix = "graph/".length;
    for (const document of registry.documents) {
      for (const locale of locales) {
        yield cardsName(locale, document.path).slice(prefix);
        for (const { pointer, slug } of pagesOf(registry, document)) {
          for (const direction of DIRECTIONS) {
            const { direct, indirect } = linkLists(registry, { document, pointer }, direction, locale, PAGE_BOUNDS);
            if (direct.complete && indirect.complete) continue;
            yield linksName(locale, direction, document.path, slug).slice(prefix);
          }
        }
      }
    }
  },
};

function pagesOf(registry: Registry, document: SchemaDocument): { pointer: string; slug?: string }[] {
  return [{ pointer: "" }, ...registry.definitions(document).values()];
}
