import { viewRoute } from "../addresses";

/** What the reader has changed about the diagram of one schema. Its address holds all of it. */
export interface DiagramView {
  readonly schema: string | undefined;
  /** The switches that are not as they start, by `keyOf`. */
  readonly flipped: ReadonlySet<string>;
  readonly filters: ReadonlyMap<string, string>;
  /** Counted from 1. */
  readonly pages: ReadonlyMap<string, number>;
}

/**
 * `show` draws a dependency and `user` a member of a group. `rows` and `users` open those of a card, and also name
 * the lists that they open.
 */
type Part = "show" | "user" | "rows" | "users";

/** Short, for the address: a target in the subject's own file goes without its path. */
export function keyOf(part: Part, target: string, subjectPath: string): string {
  return `${part}:${target.startsWith(`${subjectPath}#/`) ? target.slice(subjectPath.length) : target}`;
}

export function viewOf(schema: string | undefined): DiagramView {
  return { schema, flipped: new Set(), filters: new Map(), pages: new Map() };
}

export function flip(view: DiagramView, key: string): DiagramView {
  const flipped = new Set(view.flipped);
  if (!flipped.delete(key)) flipped.add(key);
  return { ...view, flipped };
}

export function turnPage(view: DiagramView, key: string, page: number): DiagramView {
  return { ...view, pages: new Map(view.pages).set(key, page) };
}

export function filterList(view: DiagramView, key: string, text: string): DiagramView {
  return { ...turnPage(view, key, 1), filters: new Map(view.filters).set(key, text) };
}

export function routeOfView(locale: string, { schema, flipped, filters, pages }: DiagramView): string {
  return viewRoute(locale, "viewer", {
    schema,
    ...Object.fromEntries([
      ...[...flipped].map((key) => [encodeURIComponent(`flip.${key}`), "1"]),
      ...[...filters].map(([key, text]) => [encodeURIComponent(`filter.${key}`), text]),
      ...[...pages].map(([key, page]) => [encodeURIComponent(`page.${key}`), page > 1 ? String(page) : ""]),
    ]),
  });
}

export function readView(query: string): DiagramView {
  const parameters = new URLSearchParams(query);
  const under = (prefix: string) =>
    [...parameters].flatMap(([name, value]): [string, string][] =>
      name.startsWith(prefix) ? [[name.slice(prefix.length), value]] : [],
    );
  return {
    schema: parameters.get("schema") || undefined,
    flipped: new Set(under("flip.").map(([key]) => key)),
    filters: new Map(under("filter.")),
    pages: new Map(under("page.").map(([key, page]) => [key, Number.parseInt(page, 10) || 1])),
  };
}
