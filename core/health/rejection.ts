import type { Json } from "../json/value";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import type { Fault } from "../validate/fault";
import { validateValue } from "../validate/validate";
import { compileVerdict } from "../validate/verdict";

/** The likeliest reason why `node` rejects a value. Undefined where it accepts it, or gives no verdict. */
export async function rejection(registry: Registry, node: SchemaNode, value: Json): Promise<Fault | undefined> {
  // A verdict alone is cheaper than one with warnings, and nearly every value passes.
  const verdict = await compileVerdict(registry, node);
  return verdict(value) === false ? (await validateValue(registry, node, value)).errors[0] : undefined;
}
