import { LOCALES } from "../locales";

export const api = {
  unknownLocale: (locale: string) => `\`${locale}\` is not a locale of this registry. Use ${LOCALES.join(" or ")}.`,
  noSchema: (path: string) => `There is no schema at \`${path}\`.`,
  noSubschema: (path: string, pointer: string) => `\`${path}\` has no schema at the JSON Pointer \`${pointer}\`.`,
  noFolder: (path: string) => `There is no folder \`${path}\`.`,
  typesTooSlow: (path: string) => `Making the types of \`${path}\` took more than the time limit.`,
  noRoute: (path: string) => `There is nothing at \`${path}\`.`,
};
