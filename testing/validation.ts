import type { Json } from "@/core/json/value";
import { type ValidateOptions, type Validation, validateValue } from "@/core/validate/validate";
import { nodeOf, registryWith } from "./registries";

export const DRAFT_4 = "http://json-schema.org/draft-04/schema#";
export const DRAFT_7 = "http://json-schema.org/draft-07/schema#";

/** Validates against a registry of one schema, `s`, which is 2020-12 unless it says otherwise. */
export function validateWith(schema: object, value: Json, options?: ValidateOptions): Promise<Validation> {
  const registry = registryWith({ "s.json": { $schema: "https://json-schema.org/draft/2020-12/schema", ...schema } });
  return validateValue(registry, nodeOf(registry, "s"), value, options);
}
