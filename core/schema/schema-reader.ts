import { LRUCache } from "lru-cache";
import type { Json } from "../json/value";
import { entryOf, memoized } from "../memoized";
import type { SchemaDocument } from "../registry/document";
import { type DynamicScope, EMPTY_SCOPE, enterScope } from "../registry/dynamic-scope";
import { childNode, type SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { targetOf } from "../registry/target";
import { type Annotations, readAnnotations } from "./annotations";
import { KeywordReader, vocabulariesOf } from "./keyword-reader";
import type { ValidateOptions } from "./options";
import { readRules } from "./read-rules";
import type { Rules, Schema } from "./schema";

let count = 0;

/** The schemas of one registry under one set of options. */
export class SchemaReader {
  /** Some schema that has been read has a keyword that its dialect ignores. */
  ignoresKeywords = false;
  private readonly schemas = new Map<SchemaDocument, Map<Json, Schema>>();

  constructor(
    private readonly registry: Registry,
    private readonly options: ValidateOptions,
  ) {}

  schema(node: SchemaNode, outer: DynamicScope = EMPTY_SCOPE): Schema {
    const scope = enterScope(outer, node);
    // An object is a cheaper key than the pointer to it.
    const place = typeof node.value === "object" ? node.value : node.pointer;
    const key = scope.size === 0 ? place : JSON.stringify([node.pointer, [...scope.values()].map(targetOf)]);
    const known = entryOf(this.schemas, node.document, () => new Map());
    return entryOf(known, key, () => new LazySchema(count++, node, scope, this));
  }

  read({ node, scope }: Schema): Rules {
    const { registry, options } = this;
    const { metaSchema } = node.document;
    const vocabularies =
      metaSchema === undefined ? undefined : vocabulariesOf(registry.document(metaSchema)?.source.value);
    const keywords = new KeywordReader(node, options.lenient === true, vocabularies);
    const schema = (child: SchemaNode) => this.schema(child, scope);
    const rules = readRules(keywords, { resolver: registry, scope, formats: options.formats, schema });
    this.ignoresKeywords ||= rules.ignored.length > 0;
    return rules;
  }
}

class LazySchema implements Schema {
  referenced = false;
  private known: Rules | undefined;
  private annotated: Annotations | undefined;

  constructor(
    readonly id: number,
    readonly node: SchemaNode,
    readonly scope: DynamicScope,
    private readonly reader: SchemaReader,
  ) {}

  get annotations(): Annotations {
    this.annotated ??= readAnnotations(this.node);
    return this.annotated;
  }

  get content(): Schema | undefined {
    const node = childNode(this.node, "contentSchema");
    return node && this.reader.schema(node, this.scope);
  }

  get rules(): Rules {
    this.known ??= this.reader.read(this);
    return this.known;
  }
}

const recent = memoized(
  (registry: Registry) =>
    new LRUCache<SchemaDocument, SchemaReader>({
      max: 4,
      maxSize: 1_000_000,
      sizeCalculation: (_, { source }) => Math.min(source.text.length + 1, 1_000_000),
      memoMethod: () => new SchemaReader(registry, {}),
    }),
);

/** A schema for pages, which visit the whole registry: what was read is kept only for the last few documents. */
export function schemaToShow(registry: Registry, node: SchemaNode): Schema {
  return recent(registry).memo(node.document).schema(node);
}

const readers = memoized(() => new Map<string, SchemaReader>());

/** The registry's plan for these options. */
export function readerOf(registry: Registry, options: ValidateOptions = {}): SchemaReader {
  const key = `${options.lenient === true} ${options.formats}`;
  const reader = readers(registry).get(key) ?? new SchemaReader(registry, { ...options });
  readers(registry).set(key, reader);
  return reader;
}
