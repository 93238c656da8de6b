import { _, Ajv, type SchemaObject, type ValidateFunction } from "ajv";
import { isArray, type Json } from "../json/value";
import { compilePattern } from "./read-assertions";
import { type Check, identity, sharedCheck } from "./shared-checks";
import { type Assertion, type Rules, type Unit, unaliased } from "./unit";

/** Ajv nests its code one level for each property or branch, and overflows the stack on thousands. */
export const AJV_WIDTH = 400;

/** Whether Ajv gets this schema's own keywords right. */
export function suitsAjv(rules: Rules): boolean {
  const { properties, dependentSchemas, patternProperties } = rules;
  const lists = [rules.assertions, rules.allOf, rules.anyOf, rules.oneOf, rules.prefixItems, patternProperties];
  return (
    !rules.unevaluatedProperties &&
    !rules.unevaluatedItems &&
    !properties.has("__proto__") &&
    !dependentSchemas.has("__proto__") &&
    !patternProperties.some(([{ source }]) => source === "__proto__") &&
    Math.max(properties.size, dependentSchemas.size, ...lists.map(({ length }) => length)) <= AJV_WIDTH
  );
}

/**
 * Compiles one unit at a time. A subschema that has subschemas itself becomes a call back into the run, so Ajv
 * never sees a reference, and nothing is compiled before a value reaches it.
 */
export class AjvEngine {
  private readonly ajv = new Ajv({
    meta: false,
    validateSchema: false,
    strict: false,
    messages: false,
    logger: false,
    addUsedSchema: false,
    ownProperties: true,
    next: true,
    // Its unrolled form of `required` overlooks the empty name.
    loopRequired: 1,
    loopEnum: 8,
    code: {
      optimize: false,
      regExp: Object.assign((source: string) => compilePattern(source)?.expression ?? /(?!)/, { code: "" }),
    },
  }).addKeyword({
    keyword: "check",
    code: (context) => context.pass(_`this.checks[${context.schema}](${context.data}, this.run)`),
  });
  /** Many units have the same form, such as `{"type": "boolean"}` or a union of two references, and share its code. */
  private readonly forms = new Map<string, ValidateFunction>();

  compile(unit: Unit): Check {
    if (!unit.rules.isLeaf) return this.compileSchema(schemaOf(unit));
    const checks = unit.rules.assertions.map((assertion) => this.compileAssertion(assertion, unit));
    return (value, run) => checks.every((check) => check(value, run));
  }

  compileAssertion(assertion: Assertion, unit: Unit): Check {
    return ownCheck(assertion, unit) ?? this.compileSchema(nativeSchema(assertion));
  }

  /**
   * A form is the schema as JSON, with each `check` replaced by its place in a list that the code finds on `this`.
   * Limits are finite, so JSON loses nothing.
   */
  private compileSchema(schema: SchemaObject): Check {
    const checks: Check[] = [];
    const form = JSON.stringify(schema, (_key, part) => (typeof part === "function" ? checks.push(part) - 1 : part));
    const validate = this.forms.get(form) ?? this.ajv.compile(JSON.parse(form));
    this.forms.set(form, validate);
    return (value, run) => validate.call({ checks, run }, value);
  }
}

/** Ajv's equality throws on an object with a `valueOf` or `toString` member, and its `uniqueItems` is quadratic. */
function ownCheck(assertion: Assertion, unit: Unit): Check | undefined {
  if (assertion.keyword === "uniqueItems") {
    return (value) => !isArray(value) || new Set(value.map(identity)).size === value.length;
  }
  if (!("values" in assertion)) return sharedCheck(assertion, unit);
  const plain = new Set(assertion.values);
  const nested = new Set(assertion.values.filter(isNested).map(identity));
  return (value) => (isNested(value) ? nested.size > 0 && nested.has(identity(value)) : plain.has(value));
}

const isNested = (value: Json) => typeof value === "object" && value !== null;

function nativeSchema(assertion: Assertion): SchemaObject {
  if (assertion.keyword === "type") return { type: assertion.types };
  if (assertion.keyword === "required") return { required: assertion.names };
  if (assertion.keyword === "dependentRequired") {
    return { if: { required: [assertion.name] }, then: { required: assertion.names } };
  }
  return "limit" in assertion ? { [assertion.keyword]: assertion.limit } : {};
}

function subschema(unit: Unit): SchemaObject {
  const target = unaliased(unit);
  if (target.rules.isLeaf && suitsAjv(target.rules)) return schemaOf(target);
  const check: Check = (value, run) => run.accepts(target, value);
  return { check };
}

/** The unit in draft 7's terms. The parts are tried in order, the cheap and telling ones first. */
function schemaOf(unit: Unit): SchemaObject {
  const { rules } = unit;
  const { anyOf, oneOf, not, condition, dependentSchemas, propertyNames, prefixItems, items, contains } = rules;
  const parts = rules.assertions.map((assertion) => {
    const check = ownCheck(assertion, unit);
    return check ? { check } : nativeSchema(assertion);
  });
  if (rules.isLeaf) return allOf(parts);
  const optional = (child: Unit | undefined) => child && subschema(child);
  const add = (present: unknown, part: () => SchemaObject) => present && parts.push(part());

  add(rules.properties.size || rules.patternProperties.length || rules.additionalProperties, () => ({
    properties: subschemas([...rules.properties].sort(([, a], [, b]) => Number(isPlain(b)) - Number(isPlain(a)))),
    patternProperties: subschemas(rules.patternProperties.map(([{ source }, child]) => [source, child])),
    additionalProperties: optional(rules.additionalProperties),
  }));
  parts.push(...rules.references.map(subschema), ...rules.allOf.map(subschema));
  add(propertyNames, () => ({ propertyNames: optional(propertyNames) }));
  add(dependentSchemas.size, () => ({ dependencies: subschemas([...dependentSchemas]) }));
  add(prefixItems.length, () => ({ items: prefixItems.map(subschema), additionalItems: optional(items) }));
  add(!prefixItems.length && items, () => ({ items: optional(items) }));
  if (contains)
    parts.push({ contains: subschema(contains.unit), minContains: contains.min, maxContains: contains.max });
  add(anyOf.length, () => ({ anyOf: anyOf.map(subschema) }));
  add(oneOf.length, () => ({ oneOf: oneOf.map(subschema) }));
  add(not, () => ({ not: optional(not) }));
  if (condition)
    parts.push({ if: subschema(condition.test), then: optional(condition.met), else: optional(condition.unmet) });
  return allOf(parts);
}

function isPlain(unit: Unit): boolean {
  const { isLeaf, assertions } = unaliased(unit).rules;
  return isLeaf && assertions.every(({ keyword }) => keyword !== "obstacle");
}

function subschemas(entries: readonly (readonly [string, Unit])[]): SchemaObject {
  return Object.fromEntries(entries.map(([name, unit]) => [name, subschema(unit)]));
}

function allOf(parts: SchemaObject[]): SchemaObject {
  return parts.length > 1 ? { allOf: parts } : (parts[0] ?? {});
}
