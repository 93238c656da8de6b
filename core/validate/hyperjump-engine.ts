import "@hyperjump/json-schema/draft-2020-12";
import {
  addKeyword,
  type CompiledSchema,
  getKeyword,
  Validation,
  type ValidationContext,
} from "@hyperjump/json-schema/experimental";
import { fromJs, type JsonNode, value as jsonOf } from "@hyperjump/json-schema/instance/experimental";
import type { Json } from "../json/value";
import type { Run } from "./run";
import { type Check, identity, sharedCheck } from "./shared-checks";
import { type Assertion, type Unit, unaliased } from "./unit";

type Instruction = [keywordId: string, location: string, argument: unknown];
type Apply = (instance: JsonNode, context: Context) => boolean;

interface Context extends ValidationContext {
  evaluatedProperties?: Set<string>;
  evaluatedItems?: Set<number>;
}

const STANDARD = "https://json-schema.org/keyword/";
const APPLY = "urn:schemadex:apply";

addKeyword<Apply>({
  id: APPLY,
  compile: () => Promise.reject(new Error("Units reach Hyperjump compiled.")),
  interpret: (apply, instance, context) => apply(instance, context),
});

const PLUGINS = ["unevaluatedProperties", "unevaluatedItems"].flatMap(
  (name) => getKeyword(STANDARD + name).plugin ?? [],
);

const instruction = (keyword: string, argument: unknown): Instruction => [STANDARD + keyword, "", argument];
const applying = (apply: Apply): Instruction => [APPLY, "", apply];

/**
 * Hands Hyperjump's interpreter units in its compiled form. Its own compiler would want URIs, loaders and a registry
 * that the whole process shares. The form is that of the pinned version; the official suite runs through it.
 */
export class HyperjumpEngine {
  private readonly ast: CompiledSchema["ast"] = Object.assign(Object.create(null), { plugins: new Set(PLUGINS) });
  private current: { run: Run; outcomes: Map<Unit, Map<JsonNode, Context | boolean>> } | undefined;

  compile(unit: Unit): Check {
    return (value, run) => {
      this.current = { run, outcomes: new Map() };
      try {
        return this.evaluate(unit, instanceOf(value)) !== false;
      } finally {
        this.current = undefined;
      }
    };
  }

  /** False, or else what was evaluated. Remembered, because Hyperjump never stops at the first failure. */
  private evaluate(unit: Unit, instance: JsonNode): Context | boolean {
    if (!this.current) return false;
    const { run, outcomes } = this.current;
    const known = outcomes.get(unit) ?? new Map<JsonNode, Context | boolean>();
    outcomes.set(unit, known);
    let outcome = known.get(instance);
    if (outcome === true) return run.giveUp({ code: "reference-loop" }, unit);
    if (outcome === undefined) {
      known.set(instance, true);
      const context = { ast: this.ast, plugins: PLUGINS };
      outcome = Validation.interpret(this.address(unit), instance, context) && context;
      known.set(instance, outcome);
    }
    return outcome;
  }

  private address(unit: Unit): string {
    const address = `unit-${unit.id}`;
    if (address in this.ast) return address;
    let instructions: Instruction[] | undefined;
    Object.defineProperty(this.ast, address, { get: () => (instructions ??= this.instructions(unit)) });
    return address;
  }

  private reference(target: Unit): Instruction {
    return applying((instance, context) => {
      const outcome = this.evaluate(target, instance);
      if (typeof outcome === "boolean") return outcome;
      for (const name of outcome.evaluatedProperties ?? []) context.evaluatedProperties?.add(name);
      for (const index of outcome.evaluatedItems ?? []) context.evaluatedItems?.add(index);
      return true;
    });
  }

  private assertion(assertion: Assertion, unit: Unit): Instruction {
    const check = sharedCheck(assertion, unit);
    if (check) return applying((instance) => !this.current || check(jsonOf(instance), this.current.run));
    if ("values" in assertion) return instruction("enum", assertion.values.map(identity));
    if ("name" in assertion) return instruction("dependentRequired", [[assertion.name, assertion.names]]);
    if ("names" in assertion) return instruction("required", assertion.names);
    if ("types" in assertion) return instruction("type", assertion.types);
    return instruction(assertion.keyword, "limit" in assertion ? assertion.limit : true);
  }

  private instructions(unit: Unit): Instruction[] {
    const { rules } = unit;
    const { properties, patternProperties, prefixItems, condition, contains } = rules;
    const at = (child: Unit) => this.address(child);
    const named = (units: ReadonlyMap<string, Unit>) => [...units].map(([name, child]) => [name, at(child)]);
    const list = [
      ...rules.assertions.map((assertion) => this.assertion(assertion, unit)),
      ...rules.references.map((target) => this.reference(unaliased(target))),
    ];
    const add = (keyword: string, argument: unknown) => argument && list.push(instruction(keyword, argument));
    const isKnown = (name: string) =>
      properties.has(name) || patternProperties.some(([{ expression }]) => expression.test(name));

    for (const keyword of ["allOf", "anyOf", "oneOf", "prefixItems"] as const) {
      add(keyword, rules[keyword].length && rules[keyword].map(at));
    }
    add("if", condition && at(condition.test));
    add("then", condition?.met && [at(condition.test), at(condition.met)]);
    add("else", condition?.unmet && [at(condition.test), at(condition.unmet)]);
    add("dependentSchemas", rules.dependentSchemas.size && named(rules.dependentSchemas));
    add("properties", properties.size && Object.setPrototypeOf(Object.fromEntries(named(properties)), null));
    add(
      "patternProperties",
      patternProperties.length && patternProperties.map(([{ expression }, child]) => [expression, at(child)]),
    );
    add("additionalProperties", rules.additionalProperties && [{ test: isKnown }, at(rules.additionalProperties)]);
    add("items", rules.items && [prefixItems.length, at(rules.items)]);
    if (contains) {
      const argument = {
        contains: at(contains.unit),
        minContains: contains.min,
        maxContains: contains.max ?? Infinity,
      };
      const { interpret } = getKeyword(`${STANDARD}contains`);
      const unseen: Apply = (instance) => interpret(argument, instance, { ast: this.ast, plugins: PLUGINS });
      list.push(contains.evaluates ? instruction("contains", argument) : applying(unseen));
    }
    // The unevaluated keywords must come last.
    for (const keyword of ["not", "propertyNames", "unevaluatedProperties", "unevaluatedItems"] as const) {
      add(keyword, rules[keyword] && at(rules[keyword]));
    }
    return list;
  }
}

/** Hyperjump's type for JSON differs from ours only in being mutable. */
function instanceOf(value: Json): JsonNode {
  return Reflect.apply(fromJs, undefined, [value]);
}
