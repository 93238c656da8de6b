import { KEYWORDS } from "../dialects/keywords";
import { isObject } from "../json/value";
import { EMPTY_SCOPE, followReference } from "../registry/dynamic-scope";
import { keywordValue, type SchemaNode, subschemas } from "../registry/node";
import type { Registry } from "../registry/registry";

/** Past this many schemas the answer is no, which keeps loops and fan-outs cheap. */
const BUDGET = 200;

/** The other keywords with subschemas reject nothing as long as those subschemas do not. */
const REJECT_BY_THEMSELVES = new Set(["not", "oneOf", "contains", "dependencies"]);

/** Whether a schema visibly rejects no value, like a file that only holds definitions. It evaluates nothing. */
export function acceptsAnything(registry: Registry, node: SchemaNode): boolean {
  let budget = BUDGET;
  const isOpen = (schema: SchemaNode | undefined): boolean => {
    if (!schema || budget-- <= 0) return false;
    if (!isObject(schema.value)) return schema.value === true;
    return Object.keys(schema.value).every((keyword) => {
      const known = KEYWORDS.get(keyword);
      if (!known || known.descriptive || keyword === "if" || keywordValue(schema, keyword) === undefined) return true;
      if (keyword === "$ref") return isOpen(followReference(registry, schema, keyword, EMPTY_SCOPE));
      if (!known.holds || REJECT_BY_THEMSELVES.has(keyword)) return false;
      const children = subschemas(schema).filter((child) => child.keyword === keyword);
      const childIsOpen = (child: { node: SchemaNode }) => isOpen(child.node);
      return keyword === "anyOf" ? children.some(childIsOpen) : children.every(childIsOpen);
    });
  };
  return isOpen(node);
}
