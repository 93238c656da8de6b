import { partSchemas } from "../schema/parts";
import type { Unit } from "../schema/unit";

/** Past this many schemas the answer is no, which keeps loops and fan-outs cheap. */
const BUDGET = 200;

/** Whether a schema visibly rejects no value, like a file that only holds definitions. It evaluates nothing. */
export function acceptsAnything(start: Unit): boolean {
  let budget = BUDGET;
  const isOpen = (unit: Unit | undefined): boolean => {
    if (!unit) return true;
    if (budget-- <= 0) return false;
    const { assertions, not, oneOf, anyOf, contains, condition, propertyNames, format } = unit.rules;
    if (assertions.length > 0 || not || oneOf.length > 0 || contains || format) return false;
    const always = [...unit.rules.references, ...unit.rules.allOf, ...unit.rules.dependentSchemas.values()];
    const parts = partSchemas(unit).map(({ schema }) => schema);
    return (
      [...always, ...parts, condition?.met, condition?.unmet, propertyNames].every(isOpen) &&
      (anyOf.length === 0 || anyOf.some(isOpen))
    );
  };
  return isOpen(start);
}
