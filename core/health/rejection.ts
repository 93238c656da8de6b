import { errorsOf } from "../explain/errors";
import type { Fault } from "../explain/fault";
import type { Json } from "../json/value";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { readSubject } from "../solver/witness";
import { Applied } from "../validate/applied";
import { Run } from "../validate/run";
import { ValuePlace } from "../validate/value-place";

/** The likeliest reason why `node` rejects a value. Undefined where it accepts it, or gives no verdict. */
export function rejection(registry: Registry, node: SchemaNode, value: Json): Fault | undefined {
  const applied = new Applied(new Run(), readSubject({ registry, node }));
  return applied.run.verdict(applied.root, value) === false ? errorsOf(applied, new ValuePlace(value))[0] : undefined;
}
