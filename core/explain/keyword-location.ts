import { KEYWORDS, REFERENCE_KEYWORDS } from "../dialects/keywords";
import { appendPointer, pointerTokens } from "../json/pointer";
import { isArray, member } from "../json/value";
import { type DynamicScope, EMPTY_SCOPE, enterScope, followReference } from "../registry/dynamic-scope";
import { keywordValue, type NodeUnderKeyword, nodesUnder, type SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { targetOf } from "../registry/target";
import type { Fault } from "./fault";

interface Step {
  readonly node: SchemaNode;
  readonly scope: DynamicScope;
  /** How many tokens of the instance's location lie behind it. */
  readonly depth: number;
  readonly path: string;
  /** It is the value of a `not`, which is reported as a whole. */
  readonly isNegated?: boolean;
}

const MOST_SCOPES = 8;

/** The keywords behind a fault, where its code isn't one that the schema has. A union's faults are merged into one. */
const OTHER_KEYWORDS: Partial<Record<Fault["code"], readonly string[]>> = {
  additionalProperties: ["unevaluatedProperties"],
  additionalItems: ["items", "unevaluatedItems"],
  dependentRequired: ["dependencies"],
  exclusiveMinimum: ["minimum"],
  exclusiveMaximum: ["maximum"],
  const: ["enum"],
  enum: ["const"],
};

/**
 * The way from `root` to a fault's keyword, references included, and the keyword's pointer in the document of `node`.
 * Nothing is evaluated: where several branches lead to that keyword for that value, it is the shortest way.
 */
export function locateKeyword(registry: Registry, root: SchemaNode, fault: Fault) {
  const tokens = pointerTokens(fault.instanceLocation);
  const steps: Step[] = [{ node: root, scope: enterScope(EMPTY_SCOPE, root), depth: 0, path: "" }];
  const seen = new Map<string, Set<DynamicScope>>();
  let found: Step | undefined;
  for (const step of steps) {
    const target = targetOf(step.node);
    const scopes = seen.get(`${step.depth} ${target}`) ?? new Set();
    if (scopes.has(step.scope) || scopes.size === MOST_SCOPES) continue;
    seen.set(`${step.depth} ${target}`, scopes.add(step.scope));
    // A keyword such as `uniqueItems` is reported at the item, one level below its schema.
    if (target === fault.schemaLocation && step.depth > (found?.depth ?? -1)) found = step;
    if (found?.depth === tokens.length) break;
    if (step.isNegated) continue;
    for (const next of stepsFrom(registry, step, tokens[step.depth])) steps.push(next);
  }
  if (!found) return undefined;
  const { node, path } = found;
  const { code } = fault.code === "propertyNames" ? fault.cause : fault;
  const candidates = found.isNegated ? [] : [code, ...(OTHER_KEYWORDS[code] ?? []), "anyOf", "oneOf"];
  const keyword = candidates.filter((each) => keywordValue(node, each) !== undefined).slice(0, 1);
  return { node, keywordLocation: appendPointer(path, ...keyword), pointer: appendPointer(node.pointer, ...keyword) };
}

function* stepsFrom(registry: Registry, { node, scope, depth, path }: Step, token: string | undefined) {
  const to = (next: SchemaNode, way: string, deeper = 0): Step => ({
    node: next,
    scope: enterScope(scope, next),
    depth: depth + deeper,
    path: path + way,
  });
  for (const keyword of REFERENCE_KEYWORDS) {
    const target = followReference(registry, node, keyword, scope);
    if (target) yield to(target, `/${keyword}`);
  }
  for (const child of nodesUnder(node)) {
    if (child.keyword === "if" || keywordValue(node, child.keyword) === undefined) continue;
    const judges = KEYWORDS.get(child.keyword)?.judges;
    const way = child.node.pointer.slice(node.pointer.length);
    if (judges === "value") yield { ...to(child.node, way), isNegated: child.keyword === "not" };
    else if (judges === "part" && token !== undefined && mayJudge(node, child, token)) yield to(child.node, way, 1);
  }
}

/** Patterns are untrusted and stay unread, so any of them may. */
function mayJudge(parent: SchemaNode, { keyword, key }: NodeUnderKeyword, token: string): boolean {
  if (keyword === "patternProperties" || keyword === "propertyNames") return true;
  if (key !== undefined) return key === token;
  if (KEYWORDS.get(keyword)?.type === "object") return member(keywordValue(parent, "properties"), token) === undefined;
  const tuple = keywordValue(parent, "prefixItems") ?? keywordValue(parent, "items");
  return Number(token) >= (isArray(tuple) && keyword !== "contains" ? tuple.length : 0);
}
