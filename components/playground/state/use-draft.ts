import { useEffect, useEffectEvent, useRef } from "react";
import { useListener } from "../../ui/use-listener";
import type { Desk } from "./desk";
import { hasNewerDraft, markOutdated, saveDraft, sealLargeTexts } from "./storage";

const PAUSE_MILLISECONDS = 500;

/** Keeps the desk in the tab's storage. */
export function useDraft(desk: Desk | undefined) {
  const save = () => {
    if (!desk || saveDraft(desk)) return true;
    markOutdated();
    return false;
  };

  // Sealing can't be finished while the page is left, so it starts at once, and pauses afterwards.
  const latest = useRef<Desk>(undefined);
  const queue = useRef<Promise<unknown>>(undefined);
  const keep = () => {
    latest.current = desk;
    queue.current = Promise.resolve(queue.current).then(async () => {
      if (!desk || desk !== latest.current) return;
      const isSealed = await sealLargeTexts(desk);
      if (desk !== latest.current) return;
      // Packing a large text would be felt, so that waits until the page is left.
      if (isSealed) save();
      else markOutdated();
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    });
  };
  const keepChanged = useEffectEvent(keep);
  useEffect(() => desk && keepChanged(), [desk]);

  useListener("pagehide", () => {
    // What is still queued would run after Back, and overwrite a newer draft.
    latest.current = undefined;
    save();
  });
  useListener("visibilitychange", () => document.hidden && save());
  useListener("focus", () => hasNewerDraft() || keep());
  // The browser asks before leaving a text that could not be kept.
  useListener("beforeunload", (event) => save() || event.preventDefault());
}
