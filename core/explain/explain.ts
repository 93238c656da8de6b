import { hasMember, isArray, partsOf } from "../json/value";
import { schemasForPart } from "../schema/parts";
import { type Schema, unaliased } from "../schema/schema";
import { type Applied, hasUnevaluated, unevaluatedFor, unevaluatedParts } from "../validate/applied";
import { ValuePlace } from "../validate/value-place";
import { chooseBranch } from "./choose-branch";
import { excerpt, jsonText } from "./excerpt";
import { explainAssertion } from "./explain-assertion";
import { explainForbiddenPart, explainNot, explainOverlap, isForbidden } from "./explain-exclusion";
import type { Failure } from "./failure";
import { listedValues } from "./object-summary";
import { dependingOn, offering, premiseOf } from "./premises";

/** No schema reports more, so that a message that is wrong throughout is explained as quickly as any. */
export const MOST_FAULTS = 100;

/** Finds out why a schema rejects a value, by asking the engine about each of its keywords and subschemas. */
export class Explainer {
  private readonly known = new Map<Schema, Map<ValuePlace, readonly Failure[]>>();

  constructor(private readonly applied: Applied) {}

  explain(alias: Schema, place: ValuePlace): readonly Failure[] {
    const schema = unaliased(alias);
    if (this.applied.run.accepts(schema, place.value)) return [];
    const known = this.known.get(schema) ?? new Map<ValuePlace, readonly Failure[]>();
    this.known.set(schema, known);
    let failures = known.get(place);
    if (!failures) {
      known.set(place, []);
      const all = new Set([
        ...this.assertions(schema, place),
        ...this.parts(schema, place),
        ...this.inPlace(schema, place),
      ]);
      failures = [...all, ...this.contains(schema, place), ...this.unevaluated(schema, place)].slice(0, MOST_FAULTS);
      known.set(place, failures);
    }
    return failures;
  }

  private assertions(schema: Schema, place: ValuePlace): Failure[] {
    const failed = schema.rules.assertions.filter(
      (assertion) => !this.applied.run.holds(assertion, schema, place.value),
    );
    // A list of values says all that the other keywords would.
    const listing = failed.find((assertion) => "values" in assertion);
    return (listing ? [listing] : failed).flatMap((assertion) => explainAssertion(assertion, schema, place));
  }

  private parts(schema: Schema, place: ValuePlace): Failure[] {
    const { rules } = schema;
    const failures: Failure[] = [];
    if (rules.isLeaf) return failures;
    for (const [key, part] of partsOf(place.value)) {
      if (failures.length >= MOST_FAULTS) break;
      if (rules.propertyNames && typeof key === "string") failures.push(...this.name(rules.propertyNames, place, key));
      for (const child of schemasForPart(rules, key)) {
        if (this.applied.run.accepts(child, part)) continue;
        const closes = (child === rules.additionalProperties || child === rules.items) && isForbidden(child);
        failures.push(
          ...(closes
            ? explainForbiddenPart(schema, [schema], place.child(key))
            : this.explain(child, place.child(key))),
        );
      }
    }
    return failures;
  }

  /** A name is explained as a value of its own, at a place that only its failures know. */
  private name(schema: Schema, object: ValuePlace, key: string): Failure[] {
    return this.explain(schema, new ValuePlace(key, object, key)).map((failure) => ({
      ...failure,
      place: object.child(key),
      ofName: true,
    }));
  }

  private inPlace(schema: Schema, place: ValuePlace): Failure[] {
    const { run } = this.applied;
    const { references, allOf, anyOf, oneOf, not, condition, dependentSchemas } = schema.rules;
    const failures = [...references, ...allOf].flatMap((child) => this.explain(child, place));
    for (const branches of [anyOf, oneOf]) {
      const fitting = branches.filter((branch) => run.accepts(branch, place.value));
      if (fitting.length > 1 && branches === oneOf) failures.push(explainOverlap(schema, fitting, place));
      if (fitting.length === 0 && branches.length > 0) failures.push(...this.union(schema, branches, place));
    }
    for (const [name, child] of dependentSchemas) {
      if (!hasMember(place.value, name)) continue;
      failures.push(...dependingOn({ place, names: [name], inspected: [] }, this.explain(child, place)));
    }
    if (not && run.accepts(not, place.value)) failures.push(explainNot(run, not, place));
    if (!condition) return failures;
    const isMet = run.accepts(condition.test, place.value);
    const consequence = isMet ? condition.met : condition.unmet;
    const following = consequence ? this.explain(consequence, place) : [];
    const offered = isMet ? following : following.map((failure) => offering(condition.test, place, failure));
    return [...failures, ...dependingOn(premiseOf([condition.test], place), offered)];
  }

  /** A union that the value fits nowhere. "Not A, or B" is how "if A, then B" is written without `if`. */
  private union(schema: Schema, branches: readonly Schema[], place: ValuePlace): readonly Failure[] {
    const tests = branches.flatMap((branch) => unaliased(branch).rules.negationOf ?? []);
    const isImplication = tests.length > 0 && tests.length < branches.length;
    const open = isImplication ? branches.filter((branch) => !unaliased(branch).rules.negationOf) : branches;
    const attempts = open.map((branch) => ({ branch, failures: this.explain(branch, place) }));
    const { branch, failures } = chooseBranch(schema, place, attempts);
    if (branch) this.applied.mean(branches, place.value, branch);
    return isImplication ? dependingOn(premiseOf(tests, place), failures) : failures;
  }

  private contains(schema: Schema, place: ValuePlace): Failure[] {
    const { contains } = schema.rules;
    if (!contains || !isArray(place.value)) return [];
    const actual = place.value.filter((item) => this.applied.run.accepts(contains.schema, item)).length;
    const { min, max = actual } = contains;
    if (actual > max) return [{ cause: { code: "maxContains", limit: max, actual }, place, schema }];
    if (actual >= min) return [];
    if (min > 1) return [{ cause: { code: "minContains", limit: min, actual }, place, schema }];
    return [
      { cause: { code: "contains", wanted: excerpt(listedValues(contains.schema) ?? [], jsonText) }, place, schema },
    ];
  }

  /** A part that a failing subschema describes counts as evaluated here, or one fault would bring many more. */
  private unevaluated(schema: Schema, place: ValuePlace): Failure[] {
    const { run } = this.applied;
    if (!hasUnevaluated(schema.rules)) return [];
    const schemas = this.applied.around([schema], place.value);
    const undecided = schemas
      .flatMap(({ rules }) => [rules.anyOf, rules.oneOf])
      .filter((branches) => !branches.some((branch) => schemas.includes(branch)));
    const describers = this.applied.around([...schemas, ...undecided.flat()], place.value);
    const parts = unevaluatedParts(schema, describers, place.value, run).slice(0, MOST_FAULTS);
    return parts.flatMap(([key]) => {
      const child = unevaluatedFor(schema.rules, key);
      return child && !isForbidden(child)
        ? this.explain(child, place.child(key))
        : explainForbiddenPart(schema, schemas, place.child(key));
    });
  }
}
