import { REFERENCE_KEYWORDS } from "../dialects/keywords";
import { type Json, stringMember } from "../json/value";
import { type DynamicScope, EMPTY_SCOPE, enterScope, followReference } from "../registry/dynamic-scope";
import { keywordValue, type SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { asImplication, conditional } from "./implication";
import { ANYTHING, type Fork, forked, inScope, keywordPart, keywordParts, merge, type Part, type Shape } from "./shape";

/** Reads schemas into shapes, each only once. One serves one table. */
export interface Reader {
  readonly registry: Registry;
  readonly locale: string;
  read(part: Part): Shape;
  /** How many schemas it has been through. */
  effort(): number;
}

const MAX_NESTED_FORKS = 48;
const CUT: Shape = { ...ANYTHING, cut: true };

export function startAt(node: SchemaNode): Part {
  return inScope(node, EMPTY_SCOPE);
}

/** `maxParts` bounds each shape, and `maxEffort` all of them together. */
export function createReader(registry: Registry, locale: string, maxParts = 25_000, maxEffort = Infinity): Reader {
  const shapes = partCache<Shape>();
  const forks = partCache<Shape>();
  const parts = partCache<Part>();
  // One object for each schema, so that what is memoized for a part serves every shape that has it.
  const intern = (part: Part) => parts(part, part, () => part);
  let depth = 0;
  let effort = 0;

  const read = (start: Part): Shape => {
    if (depth > MAX_NESTED_FORKS || effort > maxEffort) return CUT;
    return shapes(start, ANYTHING, () => {
      const shape = gather(registry, start, maxParts, intern);
      effort += shape.parts.length;
      depth++;
      const forking = shape.parts.filter(({ value }) => FORK_KEYWORDS.some((keyword) => has(value, keyword)));
      const rest = forking.map((part) => forks(part, ANYTHING, () => merge(forksIn(part, shape, read).map(forked))));
      depth--;
      return merge([shape, ...rest]);
    });
  };
  return { registry, locale, read, effort: () => effort };
}

const FORK_KEYWORDS = ["oneOf", "anyOf", "if", "dependencies", "dependentSchemas"];
const has = (value: Json, keyword: string) => typeof value === "object" && value !== null && keyword in value;

/** While a result is being computed, a loop back to the same part gets `meanwhile`. */
function partCache<Result>() {
  const scopes = new Map<DynamicScope, Map<Json, Result>>();
  return (part: Part, meanwhile: Result, compute: () => Result): Result => {
    if (typeof part.value === "boolean") return compute();
    const results = scopes.get(part.scope) ?? new Map<Json, Result>();
    scopes.set(part.scope, results);
    const known = results.get(part.value);
    if (known) return known;
    results.set(part.value, meanwhile);
    const result = compute();
    results.set(part.value, result);
    return result;
  };
}

/** Follows references and `allOf`, depth first and without recursion: a chain may be thousands long. */
function gather(registry: Registry, start: Part, maxParts: number, intern: (part: Part) => Part): Shape {
  const parts: Part[] = [];
  const layers: Part[][] = [];
  const targets: SchemaNode[] = [];
  const unresolved: string[] = [];
  const seen = new Set<Json>();
  const pending = [{ next: start, depth: 0 }];
  for (let top = pending.pop(); top; top = parts.length < maxParts ? pending.pop() : undefined) {
    const { next, depth } = top;
    const own = depth === 0;
    if (seen.has(next.value)) continue;
    seen.add(next.value);
    const scope = enterScope(next.scope, next);
    const part = own && scope === next.scope ? next : intern(inScope(next, scope));
    parts.push(part);
    layers[depth] ??= [];
    layers[depth].push(part);
    for (const [, member] of keywordParts(part, "allOf").reverse()) pending.push({ next: member, depth });
    for (const keyword of REFERENCE_KEYWORDS) {
      const text = keywordValue(part, keyword) && stringMember(part.value, keyword);
      if (typeof text !== "string") continue;
      const target = followReference(registry, part, keyword, scope);
      if (target) pending.push({ next: inScope(target, scope), depth: depth + 1 });
      else unresolved.push(text);
      if (target && own) targets.push(target);
    }
  }
  return { parts, layers, forks: [], targets, unresolved, cut: pending.length > 0 };
}

function forksIn(holder: Part, { parts: beside }: Shape, read: Reader["read"]): Fork[] {
  const forks: Fork[] = [];
  for (const kind of ["oneOf", "anyOf"] as const) {
    const among = keywordParts(holder, kind).map(([, part]) => read(part));
    const branches = among.map((shape, index) => ({
      shape,
      guard: { kind: "variant", among, index, holder } as const,
    }));
    if (branches.length > 0) forks.push(asImplication({ kind, branches, inherited: false }, beside, read));
  }
  const test = keywordPart(holder, "if");
  if (test) {
    const outcome = (keyword: string) => {
      const part = keywordPart(holder, keyword);
      return part ? read(part) : ANYTHING;
    };
    forks.push(conditional(test, beside, [outcome("then"), outcome("else")]));
  }
  for (const [name, part] of [...keywordParts(holder, "dependencies"), ...keywordParts(holder, "dependentSchemas")]) {
    const branch = (shape: Shape, negated: boolean) => ({ shape, guard: { kind: "present", name, negated } as const });
    forks.push({ kind: "if", branches: [branch(read(part), false), branch(ANYTHING, true)], inherited: false });
  }
  return forks;
}
