/** For an effect: passes on how a promise ends, unless the clean-up that it gives back has run by then. */
export function whenSettled<Value>(promise: Promise<Value>, done: (value: Value) => void, failed?: () => void) {
  const ended = new AbortController();
  promise.then(
    (value) => ended.signal.aborted || done(value),
    () => ended.signal.aborted || failed?.(),
  );
  return () => ended.abort();
}
