import { LRUCache } from "lru-cache";
import { isScalar, type Json, member } from "../../json/value";
import type { RegistryLoader } from "../../loader/loader";
import { entryOf } from "../../memoized";
import { lastSegment } from "../../registry/target";
import { type Family, readFamily } from "./families";
import { type Candidate, type IndexHead, MOST_POSTINGS, type Shard } from "./index-files";
import { addressTerm, type MessageMember, membersOf, nameTerm, shardOf, valueTerm } from "./terms";
import { WEIGHTS } from "./weights";

export interface Match {
  readonly candidate: Candidate;
  score: number;
  /** How many of its required names the message lacks. */
  readonly missing: number;
  /** The members whose name it knows, and those whose value it lists, each with the weight of its rarity. */
  readonly names: [MessageMember, number][];
  readonly constants: [MessageMember, number][];
  /** How many of the message's names are so common that the index can't tell whether it knows them. */
  untold: number;
}

interface Posting {
  readonly weight: number;
  readonly candidates: readonly Candidate[];
}

export interface SignatureIndex {
  /** The documents that a `$schema` may mean: those at its address or whose path it ends in, else its namesakes. */
  at(address: string): Promise<{ readonly candidates: readonly Candidate[]; readonly areNamesakes: boolean }>;
  /** The schemas that share a term with the message, best first. */
  matches(message: Json): Promise<Match[]>;
  family(path: string): Promise<Family | undefined>;
}

export function openIndex(loader: RegistryLoader): SignatureIndex {
  let head: Promise<IndexHead | undefined> | undefined;
  const shards = new LRUCache<number, Promise<Map<string, Posting>>>({ max: 400 });
  const readShard = async (index: number, { documents }: IndexHead) => {
    const { candidates = [], terms = [] } = (await loader.read<Shard>(`identify/terms/${index}`)) ?? {};
    const posting = (count: number, places: readonly number[]): Posting => ({
      // In a small registry every name is common, yet it is all there is to go on.
      weight: Math.log(1 + (documents + 20) / count),
      candidates: places.flatMap((place) => candidates[place] ?? []),
    });
    return new Map(terms.map(([term, count, places]) => [term, posting(count, places)]));
  };
  const postingOf = async (term: string): Promise<Posting | undefined> => {
    head ??= loader.read<IndexHead>("identify/head");
    const sizes = await head;
    if (!sizes) return undefined;
    const index = shardOf(term, sizes.shards);
    const shard = entryOf(shards, index, () => readShard(index, sizes));
    return (await shard).get(term);
  };

  const families = new LRUCache<string, Promise<Family | undefined>>({
    max: 50,
    memoMethod: (path) => readFamily(loader, path),
  });

  return {
    family: (path) => families.memo(path),
    async at(address) {
      const segments = addressTerm(address).slice(1).split("/").slice(-12);
      for (const start of segments.keys()) {
        const end = segments.slice(start).join("/");
        const { candidates } = (await postingOf(`$${end}`)) ?? {};
        if (!candidates) continue;
        const sure = candidates.filter(({ path }) => path === end || addressTerm(lastSegment(path)) !== `$${end}`);
        return sure.length > 0 ? { candidates: sure, areNamesakes: false } : { candidates, areNamesakes: true };
      }
      return { candidates: [], areNamesakes: false };
    },
    async matches(message) {
      const members = membersOf(message);
      const versions = members.filter(({ name }) => /version/i.test(name)).map(({ value }) => value);
      const matches = new Map<string, Match>();
      const count = (posting: Posting | undefined, found: MessageMember, kind: "names" | "constants") => {
        const weight =
          (posting?.weight ?? 0) *
          (kind === "names" ? 1 : WEIGHTS.constant) *
          (found.level === "*" ? WEIGHTS.inMap : 1);
        for (const candidate of posting?.candidates ?? []) {
          const match = entryOf(matches, candidate.target, () => unmatched(candidate, message, versions));
          match.score += weight;
          match[kind].push([found, weight]);
        }
      };
      const lookUp = async (found: MessageMember) => {
        const { level, name, value } = found;
        const byValue = !isScalar(value) || value === null ? undefined : postingOf(valueTerm(level, name, value));
        return [found, ...(await Promise.all([postingOf(nameTerm(level, name)), byValue]))] as const;
      };
      const common: MessageMember[] = [];
      for (const [found, byName, byValue] of await Promise.all(members.map(lookUp))) {
        count(byName, found, "names");
        count(byValue, found, "constants");
        if (found.level !== "*" && byName?.candidates.length === MOST_POSTINGS) common.push(found);
      }
      for (const match of matches.values()) {
        match.untold = common.filter((found) => !match.names.some(([known]) => known === found)).length;
      }
      return [...matches.values()].sort((a, b) => b.score - a.score);
    },
  };
}

/** What speaks for or against a candidate before any term does. */
export function unmatched(candidate: Candidate, message: Json, statedVersions: readonly Json[] = []): Match {
  const { target, path, version, size, required } = candidate;
  const missing = required.filter((name) => member(message, name) === undefined).length;
  let score = -WEIGHTS.missingName * missing - WEIGHTS.size * Math.log1p(size);
  if (target === path) score += WEIGHTS.wholeDocument;
  if (version === undefined) score += WEIGHTS.unversioned;
  else if (statedVersions.includes(version)) score += WEIGHTS.statedVersion;
  return { candidate, score, missing, names: [], constants: [], untold: 0 };
}
