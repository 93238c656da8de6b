import { distance } from "fastest-levenshtein";
import type { Manifest, Postings, VocabularyPage } from "./format";

/** Reads a file of one index. */
export type ReadPart = <Part>(name: string) => Promise<Part>;

/** A term of the index that a word of the query may mean, and how surely, up to 1. */
export interface Meaning {
  readonly lists: Postings;
  readonly quality: number;
}

const MOST_COMPLETIONS = 24;
const MOST_CORRECTIONS = 5;
/** A word with fewer hits may be a typo that some description has too. */
const RARE = 3;
/** Up to this many pages are all searched for a typo; in a larger vocabulary, only the word's own. */
const PAGES_FOR_TYPOS = 8;

/** The term itself and what it is the start of; where those are rare and `forgiving`, also what it nearly is. */
export async function meaningsOf(
  term: string,
  manifest: Manifest,
  read: ReadPart,
  forgiving: boolean,
): Promise<Meaning[]> {
  const pageOf = (text: string) =>
    Math.max(
      0,
      manifest.pages.findLastIndex((first) => first <= text),
    );
  const lookUp = async (
    pages: Iterable<number>,
    most: number,
    prefix: string,
    qualityOf: (other: string) => number,
  ) => {
    const found: { page: number; at: number; starts: readonly number[]; quality: number }[] = [];
    const loading = [...pages].map(async (page) => ({ page, ...(await read<VocabularyPage>(`terms/${page}`)) }));
    for (const { page, terms, starts } of await Promise.all(loading)) {
      const end = firstFrom(terms, `${prefix}\uffff`);
      for (let at = firstFrom(terms, prefix); at < end; at++) {
        const quality = qualityOf(terms[at] ?? "");
        if (quality > 0) found.push({ page, at, starts, quality });
      }
    }
    const best = found.sort((a, b) => b.quality - a.quality).slice(0, most);
    return Promise.all(
      best.map(async ({ page, at, starts, quality }): Promise<Meaning> => {
        const file = starts.findLastIndex((start) => start <= at);
        const lists = await read<Postings[]>(`postings/${page}-${file}`);
        return { lists: lists[at - (starts[file] ?? 0)] ?? [[], []], quality };
      }),
    );
  };

  if (manifest.pages.length === 0) return [];
  const own = new Set([pageOf(term), pageOf(`${term}\uffff`)]);
  const near = await lookUp(own, term.length > 2 ? MOST_COMPLETIONS : 4, term, (other) => completion(term, other));
  const hits = near.reduce((count, { lists: [postings] }) => count + postings.length, 0);
  if (!forgiving || hits >= RARE || term.length < 4 || /\d/.test(term)) return near;
  const pages = manifest.pages.length <= PAGES_FOR_TYPOS ? manifest.pages.keys() : own;
  return [...near, ...(await lookUp(pages, MOST_CORRECTIONS, "", correctionOf(term)))];
}

/** Where `text` stands, or would stand, among sorted terms. */
function firstFrom(terms: readonly string[], text: string): number {
  let [low, high] = [0, terms.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((terms[middle] ?? "") < text) low = middle + 1;
    else high = middle;
  }
  return low;
}

function completion(term: string, other: string): number {
  return other.length === term.length ? 1 : 0.3 + (0.3 * term.length) / other.length;
}

function correctionOf(term: string): (other: string) => number {
  const letters = new Uint8Array(0x10000);
  for (let at = 0; at < term.length; at++) letters[term.charCodeAt(at)] = 1;
  // Each letter that the term lacks takes an edit, which rules most words out within a few letters.
  const isFar = (other: string) => {
    let foreign = 0;
    for (let at = 0; at < other.length; at++) if (!letters[other.charCodeAt(at)] && ++foreign > 2) return true;
    return false;
  };
  return (other) => {
    if (Math.abs(term.length - other.length) > 2 || term === other || isFar(other)) return 0;
    const edits = distance(term, other);
    if (edits > 2) return 0;
    // Two letters that changed places are one mistake.
    if (edits === 1 || [...term].sort().join() === [...other].sort().join()) return 0.5;
    return term.length >= 7 ? 0.3 : 0;
  };
}
