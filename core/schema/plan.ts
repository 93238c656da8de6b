import { LRUCache } from "lru-cache";
import type { Json } from "../json/value";
import type { SchemaDocument } from "../registry/document";
import { type DynamicScope, EMPTY_SCOPE, enterScope } from "../registry/dynamic-scope";
import type { SchemaNode } from "../registry/node";
import { childNode } from "../registry/node";
import { perRegistry } from "../registry/per-registry";
import type { Registry } from "../registry/registry";
import { targetOf } from "../registry/target";
import type { Annotations } from "./annotations";
import { readAnnotations } from "./annotations";
import { KeywordReader, vocabulariesOf } from "./keyword-reader";
import type { ValidateOptions } from "./options";
import { readRules } from "./read-rules";
import type { Rules, Unit } from "./unit";

let count = 0;

/** The units of one registry under one set of options. */
export class Plan {
  /** Some unit that has been read has a keyword that its dialect ignores. */
  ignoresKeywords = false;
  private readonly units = new Map<SchemaDocument, Map<Json, Unit>>();

  constructor(
    private readonly registry: Registry,
    private readonly options: ValidateOptions,
  ) {}

  unit(node: SchemaNode, outer: DynamicScope = EMPTY_SCOPE): Unit {
    const scope = enterScope(outer, node);
    // An object is a cheaper key than the pointer to it.
    const place = typeof node.value === "object" ? node.value : node.pointer;
    const key = scope.size === 0 ? place : JSON.stringify([node.pointer, [...scope.values()].map(targetOf)]);
    const known = this.units.get(node.document) ?? new Map<Json, Unit>();
    this.units.set(node.document, known);
    const unit = known.get(key) ?? new LazyUnit(count++, node, scope, this);
    known.set(key, unit);
    return unit;
  }

  read({ node, scope }: Unit): Rules {
    const { registry, options } = this;
    const { metaSchema } = node.document;
    const vocabularies =
      metaSchema === undefined ? undefined : vocabulariesOf(registry.document(metaSchema)?.source.value);
    const reader = new KeywordReader(node, options.lenient === true, vocabularies);
    const unit = (child: SchemaNode) => this.unit(child, scope);
    const rules = readRules(reader, { resolver: registry, scope, formats: options.formats, unit });
    this.ignoresKeywords ||= rules.ignored.length > 0;
    return rules;
  }
}

class LazyUnit implements Unit {
  referenced = false;
  private known: Rules | undefined;
  private annotated: Annotations | undefined;

  constructor(
    readonly id: number,
    readonly node: SchemaNode,
    readonly scope: DynamicScope,
    private readonly plan: Plan,
  ) {}

  get annotations(): Annotations {
    this.annotated ??= readAnnotations(this.node);
    return this.annotated;
  }

  get content(): Unit | undefined {
    const node = childNode(this.node, "contentSchema");
    return node && this.plan.unit(node, this.scope);
  }

  get rules(): Rules {
    this.known ??= this.plan.read(this);
    return this.known;
  }
}

const recent = perRegistry(
  (registry) =>
    new LRUCache<SchemaDocument, Plan>({
      max: 8,
      maxSize: 2_000_000,
      sizeCalculation: (_, { source }) => Math.min(source.text.length + 1, 1_000_000),
      memoMethod: () => new Plan(registry, {}),
    }),
);

/** A schema for pages, which visit the whole registry: what was read is kept only for the last few documents. */
export function schemaToShow(registry: Registry, node: SchemaNode): Unit {
  return recent(registry).memo(node.document).unit(node);
}

const plans = perRegistry(() => new Map<string, Plan>());

/** The registry's plan for these options. */
export function planOf(registry: Registry, options: ValidateOptions = {}): Plan {
  const key = `${options.lenient === true} ${options.formats}`;
  const plan = plans(registry).get(key) ?? new Plan(registry, { ...options });
  plans(registry).set(key, plan);
  return plan;
}
