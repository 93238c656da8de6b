import type { ReadData } from "../library/library";
import { formatTarget } from "../registry/target";
import { ENTRIES_PER_FILE, FIELDS, KINDS, type Kind, type Manifest, POSTING_CLASSES, type StoredEntry } from "./format";
import { partTerms, wholeTerm } from "./terms";
import { type Meaning, meaningsOf, type ReadPart } from "./vocabulary";

export interface SearchHit {
  readonly kind: Kind;
  /** The schema or definition; for a property, the one that declares it. */
  readonly target: string;
  readonly path: string;
  readonly slug: string | undefined;
  /** A property's row path. */
  readonly property: string | undefined;
  readonly title: string;
  readonly summary: string;
}

export interface SearchOptions {
  readonly locale: string;
  readonly limit: number;
  /** By default, all. */
  readonly kinds?: readonly Kind[];
}

/** The registry changed since its index was first read: forget what was read, and search again. */
export class IndexChanged extends Error {}

/** By kind, then by field. */
const WEIGHTS = [
  [100, 56, 44, 12],
  [80, 40, 26, 9],
  [64, 24, 20, 6],
].flat();
/** For a word that names what an entry lies in. */
const SCOPE_WEIGHT = 18;
const MOST_WORDS = 8;

/** Every word must be found in a hit, or in the name of the file or definition that holds it. */
export async function search(read: ReadData, query: string, options: SearchOptions): Promise<SearchHit[]> {
  const readFile = async <Part>(name: string) =>
    (await read<Part>(`search/${name}`)) ?? Promise.reject(new IndexChanged());
  const manifest = await readFile<Manifest>("index");
  const readPart: ReadPart = (name) => readFile(`${manifest.digest}/${name}`);
  const words = query.slice(0, 200).split(/\s+/).filter(wholeTerm).slice(0, MOST_WORDS);
  const hit = (entry: StoredEntry) => hitOf(entry, options.locale);
  if (words.length === 0) return query.trim() ? [] : manifest.first.slice(0, options.limit).map(hit);

  const weights = WEIGHTS.map((weight, at) =>
    options.kinds?.includes(KINDS[Math.floor(at / FIELDS.length)] ?? "schema") === false ? 0 : weight,
  );
  const matched = new Uint8Array(manifest.entries);
  const scoreTerm = async (term: string, forgiving = true) =>
    scoresOf(await meaningsOf(term, manifest, readPart, forgiving), weights, matched);
  const scoreWord = async (word: string) => {
    const parts = partTerms(word).slice(0, MOST_WORDS);
    if (parts.length < 2) return scoreTerm(wholeTerm(word));
    const [whole, ...apart] = await Promise.all([
      scoreTerm(wholeTerm(word)),
      ...parts.map((part) => scoreTerm(part, false)),
    ]);
    return eitherOf(whole, allOf(apart), 0.45);
  };
  const [each, phrase] = await Promise.all([
    Promise.all(words.map(scoreWord)),
    words.length > 1 && scoreTerm(wholeTerm(query), false),
  ]);
  const scores = phrase ? eitherOf(allOf(each), phrase, 1) : allOf(each);
  const entries = best(scores, matched, options.limit).map(async (id) => {
    const file = await readPart<StoredEntry[]>(`entries/${Math.floor(id / ENTRIES_PER_FILE)}`);
    return file[id % ENTRIES_PER_FILE] ?? Promise.reject(new IndexChanged());
  });
  return (await Promise.all(entries)).map(hit);
}

/** A score for each entry. Those that have the term themselves are noted in `matched`. */
function scoresOf(meanings: readonly Meaning[], weights: readonly number[], matched: Uint8Array): Float32Array {
  const scores = new Float32Array(matched.length);
  const raise = (id: number, score: number) => {
    if (score > (scores[id] ?? 0)) scores[id] = score;
  };
  for (const { lists, quality } of meanings) {
    const [postings, scopes] = lists;
    for (const posting of postings) {
      const [id, weight = 0] = [Math.floor(posting / POSTING_CLASSES), weights[posting % POSTING_CLASSES]];
      if (weight > 0) matched[id] = 1;
      raise(id, weight * quality);
    }
    for (let i = 0; i < scopes.length; i += 2) {
      const start = scopes[i] ?? 0;
      for (let id = start + 1; id < start + (scopes[i + 1] ?? 0); id++) raise(id, SCOPE_WEIGHT * quality);
    }
  }
  return scores;
}

/** The mean score, where every one is above zero. */
function allOf([first = new Float32Array(), ...others]: readonly Float32Array[]): Float32Array {
  for (const other of others) {
    for (let id = 0; id < first.length; id++) {
      const [own = 0, more = 0] = [first[id], other[id]];
      first[id] = own && more && own + more;
    }
  }
  return others.length > 0 ? first.map((score) => score / (others.length + 1)) : first;
}

function eitherOf(first: Float32Array, second: Float32Array, share: number): Float32Array {
  for (let id = 0; id < first.length; id++) first[id] = Math.max(first[id] ?? 0, (second[id] ?? 0) * share);
  return first;
}

function best(scores: Float32Array, matched: Uint8Array, limit: number): number[] {
  const top: { id: number; score: number }[] = [];
  let least = 0;
  for (let id = 0; id < scores.length; id++) {
    const score = scores[id] ?? 0;
    if (score <= least || !matched[id]) continue;
    top.splice(top.findLastIndex((other) => other.score >= score) + 1, 0, { id, score });
    if (top.length > limit) top.pop();
    if (top.length === limit) least = top.at(-1)?.score ?? 0;
  }
  return top.map(({ id }) => id);
}

function hitOf({ kind, path, pointer = "", slug, property, texts }: StoredEntry, locale: string): SearchHit {
  const [, title = "", summary = ""] = texts.find(([each]) => each === locale) ?? texts[0] ?? [];
  return { kind, target: formatTarget(path, pointer), path, slug, property, title, summary };
}
