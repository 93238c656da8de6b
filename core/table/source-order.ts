import { appendPointer } from "../json/pointer";
import { findSourceNode } from "../json/source-tree";
import { locateSource } from "../registry/positions";
import { keywordParts, type Part } from "./shape";

/** The subschemas in a map, as they are written. Parsing puts names like `404` first, so only those need the text. */
export function inSourceOrder(part: Part, keyword: string): [name: string, part: Part][] {
  const entries = keywordParts(part, keyword);
  if (entries.length < 2 || !/^\d+$/.test(entries[0]?.[0] ?? "")) return entries;
  const { children } = findSourceNode(locateSource(part.document.source).tree, appendPointer(part.pointer, keyword));
  const places = new Map(children.map(({ key }, index) => [key?.name, index]));
  const placeOf = (name: string) => places.get(name) ?? children.length;
  return entries.sort(([a], [b]) => placeOf(a) - placeOf(b));
}
