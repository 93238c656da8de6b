// Estimates of the bytes that an entry adds to a page, which has it twice: as markup and as data.
import type { Details, Row } from "./model";

export function weigh(
  entry: Details & Pick<Row, "links"> & Partial<Pick<Row, "rules" | "title">>,
  path: string,
): number {
  const { title, description, facts, notes, rules, links } = entry;
  const text = JSON.stringify([title, description, facts, notes, rules]);
  // What becomes a tag or an entity, or takes three bytes.
  const markup = text.match(/[`<>&"'*]|\\n/g)?.length ?? 0;
  const wide = text.match(/[^ -~]/g)?.length ?? 0;
  // A bare URL becomes a link, which has it twice.
  const urls = (text.match(/:\/\/[^\s"]*/g) ?? []).reduce((sum, url) => sum + 120 + 2 * url.length, 0);
  const addresses = links.reduce((sum, link) => sum + 80 + 4 * link.name.length + 2 * link.path.length, 0);
  return 600 + 7 * path.length + 2 * text.length + 14 * markup + 4 * wide + urls + addresses;
}

export function weighChoice(variants: number): number {
  return 800 + 220 * variants;
}
