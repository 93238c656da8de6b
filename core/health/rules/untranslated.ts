import { isObject, stringMember } from "../../json/value";
import { translationAt } from "../../registry/annotations";
import type { DocumentRule } from "../rule";

export const untranslated: DocumentRule = function* ({ document, spots }) {
  const locales = document.translation?.value;
  for (const locale of isObject(locales) ? Object.keys(locales) : []) {
    const places = spots.flatMap(({ node: { pointer }, schema }) => {
      const translated = translationAt(document, pointer, locale);
      return ["title", "description"]
        .filter((keyword) => stringMember(schema, keyword) && !stringMember(translated, keyword))
        .map((keyword) => `${pointer}/${keyword}`);
    });
    if (places[0]) yield { code: "untranslated", at: places[0], locale, texts: places.length };
  }
};
