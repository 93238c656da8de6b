import type { site as english } from "../en/site";
import { count } from "./format";

export const site: typeof english = {
  language: "Nederlands",
  defaultName: "Schema-register",
  skipToContent: "Direct naar de inhoud",
  navigation: "Hoofdmenu",
  languages: "Taal",
  breadcrumb: "Kruimelpad",
  schemas: "Schema's",
  playground: "Playground",
  compare: "Vergelijken",
  health: "Health",
  theme: "Wissel tussen licht en donker",
  copied: "Gekopieerd",
  madeWith: "Gemaakt met Schemadex",
  schemaCount: (schemas) => count(schemas, "schema", "schema's"),
  intro: (schemas) =>
    `${count(schemas, "JSON Schema", "JSON Schema's")}. Zoek een veld, zie waar het wordt gebruikt of controleer een bericht.`,
  collections: "Collecties",
  allSchemas: "Alle schema's",
  failure: {
    title: "Deze pagina kon niet worden getoond",
    advice:
      "Opnieuw laden helpt meestal. Zo niet, laat de beheerder van het register dan weten om welke pagina het gaat.",
    retry: "Opnieuw laden",
  },
  trouble: {
    title: "Deze site is mogelijk niet actueel",
    configuration:
      "Er zit een fout in de configuratie van het register, dus nieuwe schema's en instellingen zijn nog niet zichtbaar.",
    folder: "De map van het register is niet te lezen, dus je ziet de laatst bekende versie van de schema's.",
    advice: "De beheerder vindt de oorzaak in het logboek van de server.",
  },
  notFound: {
    title: "Deze pagina bestaat niet",
    advice: "Het schema is misschien verplaatst of hernoemd. Zoek het op naam, of blader door de lijst.",
  },
};
