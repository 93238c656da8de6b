import { preloadModule } from "react-dom";
import { type Locale, type WordArea, type Words, wordsFor } from "@/i18n/locales";
import { wordsAddress } from "../browser/words";

/** `#words` on the server, which has them all at hand. The page asks for the browser's beside its other scripts. */
export function useWords<Areas extends WordArea>(locale: Locale, ...areas: Areas[]): Words<Areas> {
  for (const area of areas) preloadModule(wordsAddress(locale, area));
  return wordsFor(locale);
}
