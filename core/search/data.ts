import type { DataFamily } from "../loader/data-family";
import { memoized } from "../memoized";
import type { Registry } from "../registry/registry";
import { buildIndex, type SearchIndex } from "./build-index";
import { type SearchEntry, storedEntry } from "./entries";
import { ENTRIES_PER_FILE, type Manifest, type Postings, type StoredEntry, type VocabularyPage } from "./format";

const TERMS_PER_PAGE = 20_000;
const NUMBERS_PER_FILE = 6000;
const FIRST_SCHEMAS = 30;

/** By name, a function that gives the file's content. */
const indexFiles = memoized(async (registry: Registry) => splitIndex(await buildIndex(registry)));

export const searchData: DataFamily = {
  read: async (registry, name) => (await indexFiles(registry)).get(name)?.(),
  names: async (registry) => (await indexFiles(registry)).keys(),
};

function splitIndex(index: SearchIndex): Map<string, () => unknown> {
  const { entries } = index;
  const digest = digestOf(index);
  const files = new Map<string, () => unknown>();
  const sorted = [...index.terms.keys()].sort();
  const pages: string[] = [];
  for (let from = 0; from < sorted.length; from += TERMS_PER_PAGE) {
    const terms = sorted.slice(from, from + TERMS_PER_PAGE);
    const starts: number[] = [];
    let file: Postings[] = [];
    let size = Number.POSITIVE_INFINITY;
    for (const [at, term] of terms.entries()) {
      const list: Postings = index.terms.get(term) ?? [[], []];
      const length = list[0].length + list[1].length + 2;
      if (size + length > NUMBERS_PER_FILE) {
        const next: Postings[] = [];
        files.set(`${digest}/postings/${pages.length}-${starts.length}`, () => next);
        starts.push(at);
        [file, size] = [next, 0];
      }
      file.push(list);
      size += length;
    }
    files.set(`${digest}/terms/${pages.length}`, (): VocabularyPage => ({ terms, starts }));
    pages.push(terms[0] ?? "");
  }
  for (let from = 0; from < entries.length; from += ENTRIES_PER_FILE) {
    files.set(`${digest}/entries/${from / ENTRIES_PER_FILE}`, () =>
      onDemand(entries.slice(from, from + ENTRIES_PER_FILE)),
    );
  }
  const first = entries.filter(({ kind }) => kind === "schema").slice(0, FIRST_SCHEMAS);
  const manifest: Manifest = { digest, entries: entries.length, pages, first: first.map(storedEntry) };
  return files.set("index", () => manifest);
}

/** A search on the server takes one entry of a file, so each is put in words only when it is read. */
function onDemand(entries: readonly SearchEntry[]): StoredEntry[] {
  const stored: StoredEntry[] = [];
  for (const [at, entry] of entries.entries())
    Object.defineProperty(stored, at, { enumerable: true, get: () => storedEntry(entry) });
  return stored;
}

/** FNV-1a over the terms and their postings: it only has to differ after an edit. */
function digestOf({ terms }: SearchIndex): string {
  let hash = 0x811c9dc5;
  const mix = (number: number) => {
    hash = Math.imul(hash ^ number, 0x01000193);
  };
  for (const [term, lists] of terms) {
    for (let i = 0; i < term.length; i++) mix(term.charCodeAt(i));
    for (const list of lists) list.forEach(mix);
  }
  return (hash >>> 0).toString(36);
}
