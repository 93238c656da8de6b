import { Budget, BudgetSpent } from "../examples/budget";
import type { Formula } from "../examples/formula";
import { Judge } from "../examples/judge";
import { formulaOf } from "../examples/translate";
import { unitOf } from "../examples/witness";
import type { Json } from "../json/value";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { Applied } from "../validate/applied";
import { errorsOf } from "../validate/errors";
import type { Fault } from "../validate/fault";
import { Place } from "../validate/place";
import { runOnce } from "../validate/verdict";

const STEPS = 100_000;

/** The likeliest reason why `node` rejects a value. Undefined where it accepts it, or gives no verdict. */
export async function rejection(registry: Registry, node: SchemaNode, value: Json): Promise<Fault | undefined> {
  if (plainlyHolds(formulaOf(await unitOf({ registry, node })), value)) return undefined;
  const { run, unit, valid } = await runOnce(registry, node, value);
  return valid === false ? errorsOf(new Applied(run, unit), new Place(value))[0] : undefined;
}

/** Nearly every value passes, and the judge can see that sooner than a validator. */
function plainlyHolds(formula: Formula, value: Json): boolean {
  try {
    return new Judge(new Budget(STEPS)).holds(formula, value) === true;
  } catch (error) {
    if (error instanceof BudgetSpent) return false;
    throw error;
  }
}
