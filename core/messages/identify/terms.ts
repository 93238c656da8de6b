import { isArray, isObject, type Json } from "../../json/value";
import { identity } from "../../json/value-set";
import { SCHEMA_EXTENSION } from "../../registry/source-file";
import { splitFragment, uriKey } from "../../registry/uri";

/**
 * Schemas and messages meet in terms: a name at the top (`.name`), in an array's items (`[name`) or in a map's values
 * (`*name`), such a name with its value (`.name=value`), and an address (`$address`).
 */
export type Level = "." | "[" | "*";

const MOST_NAMES = 48;

export const nameTerm = (level: Level, name: string) => `${level}${name}`;
export const valueTerm = (level: Level, name: string, value: Json) => `${level}${name}=${identity(value)}`;

/** Forgives the scheme, `www` and the extension. */
export function addressTerm(uri: string): string {
  const [address] = splitFragment(uri);
  return `$${uriKey(address)
    .replace(/^(?:https?:\/\/(?:www\.)?|(?:\.{0,2}\/)+)/, "")
    .replace(SCHEMA_EXTENSION, "")}`;
}

/** The last two labels of a web address's host, which its mirrors and subdomains share. */
export function siteOf(uri: string): string | undefined {
  return /^https?:\/\/(?:[^/]*\.)?([^/.]+\.[^/.:]+)(?:[/:]|$)/i.exec(uri)?.[1]?.toLowerCase();
}

/** All terms about one name share a shard, so that a message needs at most one per name. */
export function shardOf(term: string, shards: number): number {
  let hash = 0;
  for (const character of term.slice(1).split("=", 1)[0] ?? "") hash = (hash * 31 + character.charCodeAt(0)) >>> 0;
  return hash % shards;
}

export interface MessageMember {
  readonly level: Level;
  readonly name: string;
  readonly value: Json;
}

/** The members of a message by which it is looked up. */
export function membersOf(message: Json): MessageMember[] {
  const at = (level: Level, holders: readonly Json[]): MessageMember[] => {
    const entries = holders.slice(0, 20).flatMap((holder) => (isObject(holder) ? Object.entries(holder) : []));
    return [...new Map(entries.filter(([name]) => name !== "$schema"))]
      .slice(0, level === "*" ? MOST_NAMES / 4 : MOST_NAMES)
      .map(([name, value]) => ({ level, name, value }));
  };
  if (isArray(message)) return at("[", message);
  return isObject(message) ? [...at(".", [message]), ...at("*", Object.values(message))] : [];
}
