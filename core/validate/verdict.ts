import type { Json } from "../json/value";
import { holdsExactNumber } from "../json/write";
import { memoized } from "../memoized";
import type { Registry } from "../registry/registry";
import type { Schema } from "../schema/schema";
import { AjvEngine } from "./ajv-engine";
import { Run } from "./run";

const engineOf = memoized(() => new AjvEngine());

/** A run for a schema that meets many values. Ajv would take an exact number for an object, so it sees none. */
export function compiledRun(registry: Registry, value: Json): Run {
  return new Run(holdsExactNumber(value) ? undefined : engineOf(registry).check);
}

/** The verdict of a schema that is asked only once or twice, where compiling would cost more. Null where there is none. */
export function verdictOf(schema: Schema, value: Json): boolean | null {
  return new Run().verdict(schema, value);
}
