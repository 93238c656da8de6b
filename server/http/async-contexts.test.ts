import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { restContextsBetweenWork } from "./async-contexts";

test("a context lasts as long as its work, rests after it, and serves the next work", async () => {
  const { run } = AsyncLocalStorage.prototype;
  onTestFinished(() => {
    AsyncLocalStorage.prototype.run = run;
  });
  const inContext = restContextsBetweenWork();
  const storage = new AsyncLocalStorage<string>();
  const disable = vi.spyOn(storage, "disable");
  const seen: unknown[] = [];
  const work = (name: string, milliseconds: number) =>
    inContext(() =>
      storage.run(name, async () => {
        await setTimeout(milliseconds);
        seen.push(storage.getStore());
      }),
    );

  await Promise.all([work("short", 0), work("long", 600)]);
  expect(disable).not.toHaveBeenCalled();
  await vi.waitFor(() => expect(disable).toHaveBeenCalledOnce(), 30_000);
  await work("later", 0);
  expect(seen).toEqual(["short", "long", "later"]);
});
