import type { Registry } from "./registry";

/** Computes something once for each registry. A registry never changes, so the result lasts as long as it does. */
export function perRegistry<Result extends object>(
  compute: (registry: Registry) => Result,
): (registry: Registry) => Result {
  const results = new WeakMap<Registry, Result>();
  return (registry) => {
    const result = results.get(registry) ?? compute(registry);
    results.set(registry, result);
    return result;
  };
}
