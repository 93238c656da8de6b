/** Makes its argument the `this` of a subclass, which thereby adds its private fields to any object. */
class Adopter {
  constructor(object: object) {
    // biome-ignore lint/correctness/noConstructorReturn: that is its whole purpose
    return object;
  }
}

/**
 * Remembers the result for each first argument. The other arguments must follow from the first.
 *
 * The result lives in a private field of the argument, and dies with it. A `WeakMap` would do the same, but the
 * thousands of short-lived keys that each table makes cost it collector pauses of half a second.
 */
export function memoized<Key extends object, Rest extends unknown[], Result>(
  compute: (key: Key, ...rest: Rest) => Result,
): (key: Key, ...rest: Rest) => Result {
  class Memo extends Adopter {
    readonly #result: Result;

    constructor(key: Key, result: Result) {
      super(key);
      this.#result = result;
    }

    static recall(key: Key, ...rest: Rest): Result {
      if (#result in key) return key.#result;
      const result = compute(key, ...rest);
      return #result in key ? result : new Memo(key, result).#result;
    }
  }
  return Memo.recall;
}

/** What the map has for `key`, after putting in what `make` gives if it had nothing. */
export function entryOf<Key, Value>(map: Store<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const value = make();
  map.set(key, value);
  return value;
}

type Store<Key, Value> = { get(key: Key): Value | undefined; set(key: Key, value: NoInfer<Value>): unknown };
