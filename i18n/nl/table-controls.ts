import type { tableControls as english } from "../en/table-controls";
import { formatters } from "../format";

const { count } = formatters("nl");

export const tableControls: typeof english = {
  caption: "Eigenschappen van het JSON Schema",
  columns: ["Eigenschap", "Type", "Verplicht", "Beschrijving en details"],
  required: { yes: "Ja", no: "Nee", conditional: "Voorwaardelijk" },
  filter: "Eigenschappen filteren",
  filterHint: "Filteren…",
  requiredOnly: "Alleen verplicht",
  foldAll: "Alles inklappen",
  unfoldAll: "Alles uitklappen",
  fold: (path) => `Eigenschappen van ${path}`,
  source: "Toon in de bron",
  showMore: "Toon meer",
  showLess: "Toon minder",
  showFolded: (rows) => `Toon ${count(rows, "eigenschap", "eigenschappen")}`,
  showRest: (rows) => `Toon nog ${count(rows, "eigenschap", "eigenschappen")}`,
  shown: (rows) => count(rows, "eigenschap", "eigenschappen"),
  partlyFolded: "Dit schema is groot, dus de diepere niveaus zijn ingeklapt. Het filter zoekt ook daarin.",
  moreMatches: "Er zijn mogelijk meer resultaten. Typ meer van de naam om ze te vinden.",
  noMatches: "Geen eigenschappen gevonden.",
  clear: "Filter wissen",
  noProperties: "Dit schema noemt geen eigenschappen.",
  refersTo: "Verwijst naar",
  loading: "Laden…",
  failed: "De rest van de tabel kon niet worden geladen.",
  retry: "Opnieuw proberen",
  withoutScript: "Voor andere varianten en ingeklapte rijen is JavaScript nodig.",
  asMarkdown: "Lees de tabel als Markdown",
};
