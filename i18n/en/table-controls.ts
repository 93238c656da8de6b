import { formatters } from "../format";

const { count } = formatters("en");

/** The words around the rows. Every schema page loads these. */
export const tableControls = {
  caption: "Properties of the JSON Schema",
  columns: ["Property", "Type", "Required", "Description and details"],
  required: { yes: "Yes", no: "No", conditional: "Conditional" },
  filter: "Filter properties",
  filterHint: "Filter…",
  requiredOnly: "Required only",
  foldAll: "Fold all",
  unfoldAll: "Unfold all",
  fold: (path: string) => `Properties of ${path}`,
  source: "Show in the source",
  showMore: "Show more",
  showLess: "Show less",
  showFolded: (rows: number) => `Show ${count(rows, "property", "properties")}`,
  showRest: (rows: number) => `Show ${count(rows, "more property", "more properties")}`,
  shown: (rows: number) => count(rows, "property", "properties"),
  partlyFolded: "This schema is large, so its deeper levels are folded. The filter searches those too.",
  moreMatches: "There may be more matches. Type more of the name to find them.",
  noMatches: "No property matches.",
  clear: "Clear the filter",
  noProperties: "This schema names no properties.",
  refersTo: "Refers to",
  loading: "Loading…",
  failed: "The rest of the table could not be loaded.",
  retry: "Try again",
  withoutScript: "Other variants and folded rows need JavaScript.",
  asMarkdown: "Read the table as Markdown",
};
