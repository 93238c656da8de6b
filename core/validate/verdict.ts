import type { Json } from "../json/value";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import type { ValidateOptions } from "./options";
import { type Engines, Run } from "./run";
import { validatorFor } from "./validator";

/** A cheap test without explanations. It answers null where there is no verdict. */
export async function compileVerdict(
  registry: Registry,
  node: SchemaNode,
  options: ValidateOptions = {},
): Promise<(value: Json) => boolean | null> {
  const validator = await validatorFor(registry, node.document, options);
  const unit = validator.plan.unit(node);
  return (value) => new Run(validator).verdict(unit, value);
}

/** The same verdict, with the run that gave it, for a schema that is asked only once or twice. */
export async function runOnce(registry: Registry, node: SchemaNode, value: Json, options: ValidateOptions = {}) {
  const validator = await validatorFor(registry, node.document, options);
  const unit = validator.plan.unit(node);
  const using = (engines: Engines) => {
    const run = new Run(engines);
    return { run, unit, valid: run.verdict(unit, value) };
  };
  const interpreted = using(await validator.interpreter());
  // The interpreter never stops early, so it may meet an obstacle that the verdict doesn't depend on.
  return interpreted.valid === null ? using(validator) : interpreted;
}
