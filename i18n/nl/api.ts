import type { api as english } from "../en/api";
import { LOCALES } from "../locales";

export const api: typeof english = {
  unknownLocale: (locale) => `\`${locale}\` is geen taal van dit register. Gebruik ${LOCALES.join(" of ")}.`,
  noSchema: (path) => `Er staat geen schema op \`${path}\`.`,
  noSubschema: (path, pointer) => `\`${path}\` heeft geen schema op de JSON Pointer \`${pointer}\`.`,
  noFolder: (path) => `Er is geen map \`${path}\`.`,
  typesTooSlow: (path) => `Het maken van de types van \`${path}\` duurde langer dan de tijdslimiet.`,
  noRoute: (path) => `Er staat niets op \`${path}\`.`,
};
