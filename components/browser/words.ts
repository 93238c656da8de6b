import { use } from "react";
import { entryOf } from "@/core/memoized";
import type { Locale, WordArea, Words } from "@/i18n/locales";
import { siteAddress } from "../addresses";

/** The build makes a script of each dictionary. */
export function wordsAddress(locale: Locale, area: WordArea): string {
  return siteAddress(`/generated/words/${locale}/${area.replace(/[A-Z]/g, "-$&").toLowerCase()}.js`);
}

export async function loadWords<Areas extends WordArea>(locale: Locale, ...areas: Areas[]): Promise<Words<Areas>> {
  const scripts = areas.map((area) => import(/* turbopackIgnore: true */ wordsAddress(locale, area)));
  return Object.assign({}, ...(await Promise.all(scripts)));
}

/** React must get the same promise in every render. */
const requests = new Map<string, Promise<Words>>();

/**
 * `#words` in a browser. The page stays as the server drew it until the words are there, and for good if they can't be
 * fetched, as with any other script.
 */
export function useWords<Areas extends WordArea>(locale: Locale, ...areas: Areas[]): Words<Areas> {
  const key = [locale, ...areas].join();
  const request = entryOf(
    requests,
    key,
    () => new Promise<Words>((arrive) => loadWords<WordArea>(locale, ...areas).then(arrive)),
  );
  return use(request);
}
