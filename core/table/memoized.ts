/** Remembers the result for each first argument. The other arguments must follow from the first. */
export function memoized<Key extends object, Rest extends unknown[], Result>(
  compute: (key: Key, ...rest: Rest) => Result,
): (key: Key, ...rest: Rest) => Result {
  const results = new WeakMap<Key, { result: Result }>();
  return (key, ...rest) => {
    const known = results.get(key);
    if (known) return known.result;
    const result = compute(key, ...rest);
    results.set(key, { result });
    return result;
  };
}
