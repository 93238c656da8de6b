import { count, number } from "./format";

export const listing = {
  folders: "Folders",
  filters: "Filters",
  clear: "Clear the filters",
  more: "More",
  contact: "Contact",
  facets: { collection: "Collection", owner: "Owner", dialect: "Dialect", type: "Type", health: "Health" },
  types: { any: "any type", definitions: "definitions" },
  health: { errors: "Errors", warnings: "Warnings", fine: "No issues" },
  schema: "Schema",
  total: (schemas: number) => count(schemas, "schema", "schemas"),
  none: "No schema passes all of these filters.",
  surveying: "Health is still being checked. Reload in a moment for the full counts.",
  failed: "The list could not be filtered. Check your connection and reload the page.",
  paging: "Pages",
  previous: "Previous",
  next: "Next",
  page: (page: number, pages: number) => `Page ${number(page)} of ${number(pages)}`,
};
