import { expect, onTestFinished, test, vi } from "vitest";
import { collectWithPauses } from "./pause";

test("other work gets a turn between slow items, and not between quick ones", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  let hadTurn = false;
  setTimeout(() => (hadTurn = true));
  function* items() {
    for (const milliseconds of [1, 1, 1000, 1]) {
      vi.setSystemTime(Date.now() + milliseconds);
      yield hadTurn;
    }
  }
  expect(await collectWithPauses(items())).toEqual([false, false, false, true]);
});
