import { isArray, member, stringMember } from "../../json/value";
import { entryOf } from "../../memoized";
import { pause } from "../../pause";
import { nodeAt, type SchemaNode } from "../../registry/node";
import { rootIdentifier } from "../../registry/outline";
import type { Registry } from "../../registry/registry";
import { lastSegment, targetOf } from "../../registry/target";
import { versionsIn } from "../../registry/versions";
import type { Schema } from "../../schema/schema";
import { SchemaReader } from "../../schema/schema-reader";
import { AS_MEANT, type Signature, signatureOf } from "./signature";
import { addressTerm, type Level, nameTerm, shardOf, siteOf, valueTerm } from "./terms";

export interface Candidate {
  readonly target: string;
  readonly path: string;
  /** As its path gives it, less a `v`. */
  readonly version?: string;
  /** For a document: where its identifier says that it is published. */
  readonly site?: string;
  /** How many names it knows. */
  readonly size: number;
  readonly required: readonly string[];
}

export interface IndexHead {
  readonly shards: number;
  readonly documents: number;
}

export interface Shard {
  readonly candidates: readonly Candidate[];
  /** A term, the number of documents that have it (versions count once), and its candidates by their place in this shard. */
  readonly terms: readonly (readonly [term: string, documents: number, candidates: readonly number[]])[];
}

/** A term that more candidates share says little, and would make its shard grow with the registry. */
export const MOST_POSTINGS = 250;
const POSTINGS_PER_SHARD = 1500;
const MOST_CONSTANTS = 64;
const SCHEMAS_PER_TURN = 100;

export interface Described {
  readonly node: SchemaNode;
  readonly signature: Signature;
  readonly signatureAt: (schema: Schema) => Signature;
}

export function describeSchema(schema: Schema, registry: Registry): Described {
  const signatureAt = (each: Schema) => signatureOf(each, registry);
  return { node: schema.node, signature: signatureAt(schema), signatureAt };
}

/** Every document, then every definition. */
export async function* describeAll(registry: Registry): AsyncGenerator<Described> {
  let count = 0;
  for (const roots of [true, false]) {
    for (const document of registry.documents) {
      // One for each document, so that what was read of it can go.
      const reader = new SchemaReader(registry, AS_MEANT);
      for (const pointer of roots ? [""] : registry.definitions(document).keys()) {
        const node = nodeAt(document, pointer);
        if (node) yield describeSchema(reader.schema(node), registry);
        if (++count % SCHEMAS_PER_TURN === 0) await pause();
      }
    }
  }
}

/** An inverted index from terms to schemas, in shards. A schema that accepts anything has no names, so it isn't in it. */
export async function buildIndex(
  registry: Registry,
): Promise<{ head: IndexHead; shard(index: number): Shard | undefined }> {
  const postings = new Map<string, { paths: Set<string>; candidates: Candidate[] }>();
  let total = 0;
  for await (const described of describeAll(registry)) {
    const { node, signature } = described;
    if (isUnionOfNamed(node)) continue;
    const { path } = node.document;
    const [{ family = path, label } = {}] = versionsIn(registry, path);
    const terms = termsOf(described);
    const size = [...terms].filter((term) => !term.includes("=")).length;
    const candidate = {
      target: targetOf(node),
      path,
      version: label?.replace(/^v/i, ""),
      site: node.pointer ? undefined : siteOf(rootIdentifier(node.value, node.resource.dialect) ?? ""),
      size,
      required: [...signature.required].slice(0, 12),
    };
    for (const term of node.pointer ? terms : new Set([...terms, ...addressesOf(node)])) {
      const posting = entryOf(postings, term, () => ({ paths: new Set<string>(), candidates: [] }));
      posting.paths.add(family);
      if (posting.candidates.length === MOST_POSTINGS) continue;
      posting.candidates.push(candidate);
      total++;
    }
  }
  const shards = Math.ceil((total + 1) / POSTINGS_PER_SHARD);
  const termsByShard = Array.from({ length: shards }, (): [string, number, Candidate[]][] => []);
  for (const [term, { paths, candidates }] of postings) {
    termsByShard[shardOf(term, shards)]?.push([term, paths.size, candidates]);
  }
  return {
    head: { shards, documents: registry.documents.length },
    shard(index) {
      const places = new Map<Candidate, number>();
      const place = (candidate: Candidate) => places.get(candidate) ?? places.set(candidate, places.size).size - 1;
      const terms = termsByShard[index]?.map(([term, count, list]) => [term, count, list.map(place)] as const);
      return terms && { candidates: [...places.keys()], terms };
    },
  };
}

/** A definition that only lists others is never the most specific, and each of those is in the index itself. */
function isUnionOfNamed({ pointer, value }: SchemaNode): boolean {
  const branches = member(value, "anyOf") ?? member(value, "oneOf");
  if (!pointer || !isArray(branches) || member(value, "properties") !== undefined) return false;
  return branches.every((branch) =>
    /^[^#]+$|#\/(?:\$defs|definitions)\/[^/]+$/.test(stringMember(branch, "$ref") ?? ""),
  );
}

function termsOf({ signature, signatureAt }: Described): Set<string> {
  const terms = new Set<string>();
  const add = (level: Level, holder: Signature) => {
    for (const name of new Set([...holder.properties.keys(), ...holder.required])) {
      terms.add(nameTerm(level, name));
      const constants = holder.constantsOf(name).filter((value) => typeof value !== "boolean");
      if (constants.length <= MOST_CONSTANTS) for (const value of constants) terms.add(valueTerm(level, name, value));
    }
  };
  add(".", signature);
  for (const node of signature.items) add("[", signatureAt(node));
  for (const node of signature.others) add("*", signatureAt(node));
  return terms;
}

function addressesOf({ document }: SchemaNode): string[] {
  const { path, addresses, outline } = document;
  return [outline.root.uri, ...addresses, path, lastSegment(path)].map(addressTerm);
}
