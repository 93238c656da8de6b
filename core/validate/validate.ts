import type { Json } from "../json/value";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { targetOf } from "../registry/target";
import type { Fault } from "./fault";
import type { ValidateOptions } from "./options";
import { Run } from "./run";
import { validatorFor } from "./validator";

export type { ValidateOptions };

export interface Validation {
  /** Null where there is no verdict; `errors` then says why. */
  readonly valid: boolean | null;
  /** The likeliest cause first. */
  readonly errors: Fault[];
  readonly warnings: Fault[];
}

export async function validateValue(
  registry: Registry,
  node: SchemaNode,
  value: Json,
  options: ValidateOptions = {},
): Promise<Validation> {
  const validator = await validatorFor(registry, node.document, options);
  const run = new Run(validator);
  const valid = run.verdict(validator.plan.unit(node), value);
  const cause = run.blocked?.obstacle ?? { code: "mismatch" };
  const fault: Fault = { ...cause, instanceLocation: "", mark: "value", schemaLocation: targetOf(node), row: "" };
  return { valid, errors: valid ? [] : [fault], warnings: [] };
}
