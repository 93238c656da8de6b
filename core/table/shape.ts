import { type Json, type JsonType, member } from "../json/value";
import type { DynamicScope } from "../registry/dynamic-scope";
import { childNode, keywordValue, type SchemaNode } from "../registry/node";

/** A schema, with the dynamic scope in which it was reached. */
export interface Part extends SchemaNode {
  readonly scope: DynamicScope;
}

/**
 * All that is said about one value: the parts that always apply, found through references and `allOf`, and the forks
 * of which one branch or another applies. Shapes share their branches, so whatever descends into them is `memoized`.
 */
export interface Shape {
  readonly parts: readonly Part[];
  /** The same parts, a subtype's own before those of its base: each further layer lies behind another reference. */
  readonly layers: readonly (readonly Part[])[];
  readonly forks: readonly Fork[];
  /** What its own references lead to, without what those refer to in turn. */
  readonly targets: readonly SchemaNode[];
  /** References that lead nowhere, as written. */
  readonly unresolved: readonly string[];
  /** A limit kept some of it from being read. */
  readonly cut: boolean;
  /** For a branch: the only types that the schemas around it allow. */
  readonly limitedTo?: readonly JsonType[];
}

/** A union, or a condition with what follows when it holds and when it doesn't. */
export interface Fork {
  readonly kind: "oneOf" | "anyOf" | "if";
  readonly branches: readonly Branch[];
  /** It is written on a value around this one, and its guards speak of that. */
  readonly inherited: boolean;
}

export interface Branch {
  readonly shape: Shape;
  readonly guard: Guard;
}

/** When a branch applies. */
export type Guard =
  | { readonly kind: "variant"; readonly among: readonly Shape[]; readonly index: number; readonly holder: Part }
  | { readonly kind: "if"; readonly test: Part; readonly negated: boolean; readonly beside: readonly Part[] }
  | { readonly kind: "present"; readonly name: string; readonly negated: boolean }
  | { readonly kind: "key"; readonly pattern: string | undefined }
  | { readonly kind: "contains" }
  /** Stands for further conditions, too many to read. */
  | { readonly kind: "more" };

export const ANYTHING: Shape = { parts: [], layers: [], forks: [], targets: [], unresolved: [], cut: false };

/** The shape of a value to which all of `shapes` apply. `nearestFirst` has them in the order in which their texts count. */
export function merge(shapes: readonly Shape[], nearestFirst = shapes): Shape {
  const [only = ANYTHING, ...others] = shapes.filter((shape) => shape !== ANYTHING);
  if (others.length === 0) return only;
  const seen = new Set<Json>();
  return {
    parts: shapes.flatMap(({ parts }) => parts).filter(({ value }) => !seen.has(value) && seen.add(value)),
    layers: [...new Set(nearestFirst.flatMap(({ layers }) => layers))],
    forks: [...new Set(shapes.flatMap(({ forks }) => forks))],
    targets: [...new Set(shapes.flatMap(({ targets }) => targets))],
    unresolved: [...new Set(shapes.flatMap(({ unresolved }) => unresolved))],
    cut: shapes.some(({ cut }) => cut),
  };
}

/** The shape of a fork alone. With one branch there is nothing to choose. */
export function forked(fork: Fork): Shape {
  const [only, second] = fork.branches;
  return only && !second
    ? only.shape
    : { ...ANYTHING, forks: [fork], cut: fork.branches.some(({ shape }) => shape.cut) };
}

export function without(shape: Shape, forks: readonly Fork[]): Shape {
  const dropped = new Set(forks);
  return { ...shape, forks: shape.forks.filter((fork) => !dropped.has(fork)) };
}

export function childPart(part: Part, ...tokens: readonly (string | number)[]): Part | undefined {
  const node = childNode(part, ...tokens);
  return node && inScope(node, part.scope);
}

export function inScope({ document, pointer, value, resource }: SchemaNode, scope: DynamicScope): Part {
  return { document, pointer, value, resource, scope };
}

/** The subschema under a keyword that the dialect honours. */
export function keywordPart(part: Part, keyword: string): Part | undefined {
  return keywordValue(part, keyword) === undefined ? undefined : childPart(part, keyword);
}

/** The subschemas in the list or map under a keyword that the dialect honours, by index or name. */
export function keywordParts(part: Part, keyword: string): [key: string, part: Part][] {
  const value = keywordValue(part, keyword);
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => {
    const child = childPart(part, keyword, key);
    return child ? [[key, child]] : [];
  });
}

export function stringsIn(value: Json | undefined): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}

export function requiredNames(parts: readonly Part[]): string[] {
  return parts.flatMap((part) => stringsIn(keywordValue(part, "required")));
}

/** The nearest part that has an annotation. Those count in every dialect, also beside a `$ref`. */
export function partWith(shape: Shape, keyword: string): Part | undefined {
  return shape.layers.flat().find(({ value, document }) => !document.builtIn && member(value, keyword) !== undefined);
}

/** The meta-schemas are known, and their keywords would drown a table. */
export function isMetaSchema({ parts }: Shape): boolean {
  return parts.some(({ document, pointer }) => document.builtIn && pointer === "");
}
