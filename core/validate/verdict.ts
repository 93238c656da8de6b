import type { Json } from "../json/value";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import type { ValidateOptions } from "./options";
import { Run } from "./run";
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
