import { LRUCache } from "lru-cache";
import { currentSite } from "../current-site";
import type { Site } from "../site";
import type { Answer } from "./answer";

const CACHE_BYTES = 32 * 1024 * 1024;

/** Keeps the current site's answers within a bound, and makes each only once however many wait for it. */
export function createAnswerCache(): (key: string, make: () => Promise<Answer>) => Answer | Promise<Answer> {
  const answers = new LRUCache<string, Answer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ body, gzipped }, key) => body.length + (gzipped?.length ?? 0) + key.length + 1024,
  });
  let cachedSite: Site | undefined;
  let pending = new Map<string, Promise<Answer>>();
  return (key, make) => {
    const site = currentSite();
    if (site !== cachedSite) {
      cachedSite = site;
      answers.clear();
      pending = new Map();
    }
    const known = answers.get(key) ?? pending.get(key);
    if (known) return known;
    const making = pending;
    const before = site.health.surveyState();
    const made = make()
      .then((answer) => {
        // A whole survey can pass while one page is made, and that page may show only a part of it.
        const settled = (before === "idle" || before === "complete") && before === site.health.surveyState();
        if (site === currentSite() && settled && answer.isLasting) answers.set(key, answer);
        return answer;
      })
      .finally(() => making.delete(key));
    making.set(key, made);
    return made;
  };
}
