import type { listing as english } from "../en/listing";
import { count, number } from "./format";

export const listing: typeof english = {
  folders: "Mappen",
  filters: "Filters",
  clear: "Wis de filters",
  more: "Meer",
  contact: "Contact",
  facets: { collection: "Collectie", owner: "Eigenaar", dialect: "Dialect", type: "Type", health: "Health" },
  types: { any: "elk type", definitions: "definities" },
  health: { errors: "Fouten", warnings: "Waarschuwingen", fine: "Geen issues" },
  schema: "Schema",
  total: (schemas) => count(schemas, "schema", "schema's"),
  none: "Geen enkel schema voldoet aan al deze filters.",
  surveying: "De health wordt nog gecontroleerd. Laad de pagina zo opnieuw voor de volledige aantallen.",
  failed: "De lijst kon niet worden gefilterd. Controleer je verbinding en laad de pagina opnieuw.",
  paging: "Pagina's",
  previous: "Vorige",
  next: "Volgende",
  page: (page, pages) => `Pagina ${number(page)} van ${number(pages)}`,
};
