import type { viewer as en } from "../en/viewer";
import { formatters } from "../format";

const { number, count } = formatters("nl");

export const viewer: typeof en = {
  title: "JSON Schema Viewer",
  choose: "Kies een schema",
  page: "Schemapagina",
  reset: "Herstellen",
  needsScript: "De viewer heeft JavaScript nodig. De dependencies en gebruikers staan ook op de pagina van elk schema.",
  empty: {
    title: "Zie hoe schema's samenhangen",
    advice: "Kies een schema of een definitie. Je ziet dan wat het gebruikt en waar het gebruikt wordt.",
  },
  loading: "Het diagram wordt geladen…",
  missing: {
    title: "Niets om te tekenen",
    advice: (target) => `Het register heeft geen leesbaar schema \`${target}\`. Kies een ander schema.`,
  },
  failed: { title: "Het diagram kon niet worden geladen", advice: "Controleer je verbinding en probeer het opnieuw." },
  retry: "Opnieuw proberen",
  around: (target) => `\`${target}\` is geen definitie. Daarom zie je het schema eromheen.`,
  alone: "Dit schema gebruikt geen andere schema's en wordt nergens gebruikt.",
  diagram: (name) => `Diagram van ${name}`,
  drawn: (name, others) => `${name}, met ${count(others, "ander schema", "andere schema's")} in het diagram`,
  keys: "Verschuif met de pijltjestoetsen, zoom met + en −, en maak het diagram passend met 0. Tab gaat langs de schema's.",
  box: {
    centre: (name) => `Zet ${name} in het midden`,
    fields: (name) => `Velden van ${name}`,
    usersOf: (name, total) => `${count(total, "gebruiker", "gebruikers")} van ${name}`,
    usedBy: (total) => `Gebruikt door ${count(total, "schema", "schema's")}`,
    definitions: (total) => count(total, "definitie", "definities"),
    draw: (name) => `Toon ${name}`,
    builtIn: "Metaschema",
    filter: "Filteren",
    filterOf: (name) => `Filteren: ${name}`,
    range: (first, last, total) => `${number(first)}–${number(last)} van ${number(total)}`,
    noMatch: "Niets gevonden. Probeer minder letters.",
    previous: "Vorige pagina",
    next: "Volgende pagina",
  },
  legend: {
    or: "of",
    title: "Legenda",
    use: "Gebruikt",
    definition: "Definieert",
    cycle: "Kringverwijzing",
    unresolved: "Niet gevonden",
    required: "Verplicht",
  },
  camera: {
    title: "Verschuiven en zoomen",
    left: "Naar links",
    up: "Omhoog",
    down: "Omlaag",
    right: "Naar rechts",
    to: "Verschuif naar",
    out: "Uitzoomen",
    in: "Inzoomen",
    fit: "Passend maken",
  },
};
