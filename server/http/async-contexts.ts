import { AsyncLocalStorage } from "node:async_hooks";

const REST_AFTER_MILLISECONDS = 200;

/**
 * Next and React keep a request's state in `AsyncLocalStorage`. Before Node 24, one that has been used runs a hook for
 * every tick of the process, which takes a third of a cached answer's time. So they are switched off once no work that
 * went through the returned function is left; `run` switches one on again.
 */
export function restContextsBetweenWork(): (work: () => Promise<void>) => Promise<void> {
  // Neither library hands out its instances.
  const used = new Set<AsyncLocalStorage<unknown>>();
  const { run } = AsyncLocalStorage.prototype;
  AsyncLocalStorage.prototype.run = function (...args: unknown[]) {
    used.add(this);
    return Reflect.apply(run, this, args);
  };

  let working = 0;
  const resting = setTimeout(() => {
    if (working > 0) return;
    for (const storage of used) storage.disable();
    used.clear();
  }, REST_AFTER_MILLISECONDS).unref();

  return async (work) => {
    working++;
    try {
      await work();
    } finally {
      working--;
      resting.refresh();
    }
  };
}
