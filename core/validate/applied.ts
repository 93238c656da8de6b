import type { Json } from "../json/value";
import { hasMember, partsOf } from "../json/value";
import { unitsForPart } from "../schema/parts";
import type { Rules, Unit } from "../schema/unit";
import type { Place } from "./place";
import type { Run } from "./run";

export function unevaluatedFor(rules: Rules, key: string | number): Unit | undefined {
  return typeof key === "number" ? rules.unevaluatedItems : rules.unevaluatedProperties;
}

export function hasUnevaluated(rules: Rules): boolean {
  return (rules.unevaluatedProperties ?? rules.unevaluatedItems) !== undefined;
}

/** The properties or items that `unit` has an unevaluated keyword for, and that none of `applied` evaluates. */
export function unevaluatedParts(unit: Unit, applied: readonly Unit[], value: Json, run: Run) {
  const evaluates = (other: Unit, key: string | number, part: Json) =>
    unitsForPart(other.rules, key).length > 0 ||
    (other !== unit && unevaluatedFor(other.rules, key) !== undefined) ||
    (typeof key === "number" && other.rules.contains?.evaluates && run.accepts(other.rules.contains.unit, part));
  return [...partsOf(value)].filter(
    ([key, part]) => unevaluatedFor(unit.rules, key) && !applied.some((other) => evaluates(other, key, part)),
  );
}

/** Which schemas apply where in one message. */
export class Applied {
  private readonly meant = new Map<readonly Unit[], Map<Json, Unit>>();
  private readonly known = new Map<Place, readonly Unit[]>();

  constructor(
    readonly run: Run,
    readonly root: Unit,
  ) {}

  /** Notes the branch that a value was meant for, though it fits none. */
  mean(branches: readonly Unit[], value: Json, branch: Unit): void {
    this.meant.set(branches, (this.meant.get(branches) ?? new Map<Json, Unit>()).set(value, branch));
  }

  /** `units`, and all that they apply to the same value: the branches that fit, or else the one that was meant. */
  around(units: readonly Unit[], value: Json): readonly Unit[] {
    if (units.every(({ rules }) => !rules.appliesInPlace)) return units;
    const all = new Set(units);
    for (const { rules } of all) {
      if (!rules.appliesInPlace) continue;
      for (const unit of rules.references) all.add(unit);
      for (const unit of rules.allOf) all.add(unit);
      for (const unit of this.fitting(rules.anyOf, value)) all.add(unit);
      for (const unit of this.fitting(rules.oneOf, value)) all.add(unit);
      for (const [name, unit] of rules.dependentSchemas) if (hasMember(value, name)) all.add(unit);
      if (!rules.condition) continue;
      const { test, met, unmet } = rules.condition;
      for (const unit of this.run.accepts(test, value) ? [test, met] : [unmet]) if (unit) all.add(unit);
    }
    return [...all];
  }

  /** The schemas that `units` apply to one of the value's properties or items. */
  below(units: readonly Unit[], key: string | number): Unit[] {
    const found: Unit[] = [];
    for (const { rules } of units) if (!rules.isLeaf) found.push(...unitsForPart(rules, key));
    return found.length > 0 ? found : units.flatMap(({ rules }) => unevaluatedFor(rules, key) ?? []);
  }

  at(place: Place): readonly Unit[] {
    const { parent, key, value } = place;
    const units = this.known.get(place) ?? this.around(parent ? this.below(this.at(parent), key) : [this.root], value);
    this.known.set(place, units);
    return units;
  }

  private fitting(branches: readonly Unit[], value: Json): readonly Unit[] {
    if (branches.length === 0) return branches;
    const fitting = branches.filter((branch) => this.run.accepts(branch, value));
    const meant = this.meant.get(branches)?.get(value);
    return fitting.length === 0 && meant ? [meant] : fitting;
  }
}
