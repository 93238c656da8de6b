import { REFERENCE_KEYWORDS } from "../dialects/keywords";
import { appendPointer, pointerTokens } from "../json/pointer";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { targetOf } from "../registry/target";
import { otherItems, otherProperties } from "../schema/parts";
import { inPlaceSchemas, type Schema } from "../schema/schema";
import { schemaToShow } from "../schema/schema-reader";
import type { Fault } from "./fault";

interface Step {
  readonly schema: Schema;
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
  const steps: Step[] = [{ schema: schemaToShow(registry, root), depth: 0, path: "" }];
  const seen = new Map<string, Set<Schema>>();
  let found: Step | undefined;
  for (const step of steps) {
    const target = targetOf(step.schema.node);
    const scopes = seen.get(`${step.depth} ${target}`) ?? new Set();
    if (scopes.has(step.schema) || scopes.size === MOST_SCOPES) continue;
    seen.set(`${step.depth} ${target}`, scopes.add(step.schema));
    // A keyword such as `uniqueItems` is reported at the item, one level below its schema.
    if (target === fault.schemaLocation && step.depth > (found?.depth ?? -1)) found = step;
    if (found?.depth === tokens.length) break;
    if (step.isNegated) continue;
    for (const next of stepsFrom(step, tokens[step.depth])) steps.push(next);
  }
  if (!found) return undefined;
  const { node, rules } = found.schema;
  const { code } = fault.code === "propertyNames" ? fault.cause : fault;
  const candidates = found.isNegated ? [] : [code, ...(OTHER_KEYWORDS[code] ?? []), "anyOf", "oneOf"];
  const keyword = candidates.filter((each) => rules.keywords.includes(each)).slice(0, 1);
  return {
    node,
    keywordLocation: appendPointer(found.path, ...keyword),
    pointer: appendPointer(node.pointer, ...keyword),
  };
}

function stepsFrom({ schema, depth, path }: Step, token: string | undefined): Step[] {
  const { keywords, references, not, propertyNames } = schema.rules;
  const referring = REFERENCE_KEYWORDS.filter((keyword) => keywords.includes(keyword));
  const to = (child: Schema, deeper = 0) => ({
    schema: child,
    depth: depth + deeper,
    path: path + child.node.pointer.slice(schema.node.pointer.length),
  });
  return [
    ...inPlaceSchemas(schema).map((child, i) =>
      i < references.length ? { schema: child, depth, path: `${path}/${referring[i]}` } : to(child),
    ),
    ...(not ? [{ ...to(not), isNegated: true }] : []),
    ...(token === undefined
      ? []
      : [...mayJudge(schema, token), propertyNames].flatMap((child) => (child ? to(child, 1) : []))),
  ];
}

/** Patterns are untrusted and stay unread, so any of them may. */
function mayJudge(schema: Schema, token: string): (Schema | undefined)[] {
  const { properties, patternProperties, prefixItems, contains } = schema.rules;
  const forName = [properties.get(token) ?? otherProperties(schema), ...patternProperties.map(([, child]) => child)];
  return /^\d+$/.test(token)
    ? [...forName, prefixItems[Number(token)] ?? otherItems(schema), contains?.schema]
    : forName;
}
