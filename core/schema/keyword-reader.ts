import { KEYWORDS } from "../dialects/keywords";
import { honours } from "../dialects/walk";
import { isObject, type Json, member } from "../json/value";
import type { SchemaNode } from "../registry/node";

/** The short names (`applicator`, `validation`) of a custom meta-schema's vocabularies, and whether each is required. */
export type Vocabularies = ReadonlyMap<string, boolean>;

export function vocabulariesOf(metaSchema: Json | undefined): Vocabularies | undefined {
  const listed = member(metaSchema, "$vocabulary");
  if (!isObject(listed)) return undefined;
  const shortName = (uri: string) => uri.replace(/^https:\/\/json-schema\.org\/draft\/[^/]+\/vocab\//, "");
  return new Map(Object.entries(listed).map(([uri, required]) => [shortName(uri), required === true]));
}

function inVocabularies(vocabularies: Vocabularies, keyword: string, node: SchemaNode): boolean {
  if (keyword.startsWith("$") || keyword === "format") return true;
  if (!KEYWORDS.get(keyword)?.holds) return vocabularies.has("validation");
  // The unevaluated keywords got a vocabulary of their own in the draft that brought `prefixItems`.
  const apart = keyword.startsWith("unevaluated") && node.resource.dialect.keywords.has("prefixItems");
  return vocabularies.has(apart ? "unevaluated" : "applicator");
}

/** Hands out the keywords of one schema that count, and notes those that don't. */
export class KeywordReader {
  readonly ignored: string[] = [];
  readonly malformed: string[] = [];
  private readonly counting = new Map<string, Json>();

  constructor(
    readonly node: SchemaNode,
    private readonly lenient: boolean,
    readonly vocabularies: Vocabularies | undefined,
  ) {
    if (!isObject(node.value)) return;
    for (const [keyword, value] of Object.entries(node.value)) {
      const known = KEYWORDS.get(keyword);
      if (!known || known.descriptive || (vocabularies && !inVocabularies(vocabularies, keyword, node))) continue;
      if (this.admits(keyword, honours(node.resource.dialect, node.value, keyword))) this.counting.set(keyword, value);
    }
  }

  /** Whether a keyword counts, given whether the dialect has it in this form. */
  admits(keyword: string, inDialect: boolean): boolean {
    if (!inDialect && !this.lenient) this.ignored.push(keyword);
    return inDialect || this.lenient;
  }

  /** The names of those that count and have a meaning. Ask once all are read. */
  keywords(): string[] {
    return [...this.counting.keys()].filter((name) => !this.malformed.includes(name) && !this.ignored.includes(name));
  }

  peek(keyword: string): Json | undefined {
    return this.counting.get(keyword);
  }

  /** The keyword's value, if it counts and has the right form. */
  read<Value extends Json>(keyword: string, hasForm: (value: Json) => value is Value): Value | undefined {
    const value = this.counting.get(keyword);
    if (value === undefined || hasForm(value)) return value;
    this.malformed.push(keyword);
    return undefined;
  }
}
