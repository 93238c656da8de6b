import { unitOf } from "../examples/witness";
import type { Json } from "../json/value";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { Applied } from "../validate/applied";
import { errorsOf } from "../validate/errors";
import type { Fault } from "../validate/fault";
import { Place } from "../validate/place";
import { Run } from "../validate/run";

/** The likeliest reason why `node` rejects a value. Undefined where it accepts it, or gives no verdict. */
export function rejection(registry: Registry, node: SchemaNode, value: Json): Fault | undefined {
  const applied = new Applied(new Run(), unitOf({ registry, node }));
  return applied.run.verdict(applied.root, value) === false ? errorsOf(applied, new Place(value))[0] : undefined;
}
