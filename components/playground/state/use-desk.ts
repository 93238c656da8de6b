import { useEffect, useEffectEvent, useReducer, useRef, useState } from "react";
import { type LinkProblem, openLink } from "@/core/share/open-link";
import { viewAddress } from "@/core/site/addresses";
import { isLarge } from "../large-text";
import { type Desk, EMPTY_DESK, reduce } from "./desk";
import { hasNewerDraft, loadDraft, saveDraft, takePaste } from "./storage";

const SAVE_AFTER_MILLISECONDS = 500;

const targetInAddress = () => new URLSearchParams(location.search).get("schema") || undefined;

/** The user's work: opened from the address or the tab's draft, and kept in both. */
export function useDesk(locale: string, onBadLink: (problem: LinkProblem) => void) {
  const [desk, dispatch] = useReducer(reduce, EMPTY_DESK);
  const [isOpen, setOpen] = useState(false);

  const read = useEffectEvent(async (fragment: string) => {
    const target = targetInAddress();
    const shared = await openLink(fragment);
    if (typeof shared === "string") onBadLink(shared);
    return { target, linked: typeof shared === "object" ? { ...shared, target, example: undefined } : undefined };
  });
  useEffect(() => {
    Promise.all([read(takePaste() ?? location.hash), loadDraft()]).then(([address, draft]) => {
      dispatch({ type: "open", ...address, draft });
      setOpen(true);
    });
    const followLink = async () => {
      const { linked } = await read(location.hash);
      if (linked) dispatch({ type: "replace", with: linked });
    };
    const resume = async ({ persisted }: PageTransitionEvent) => {
      const draft = persisted && hasNewerDraft() && (await loadDraft());
      if (draft) dispatch({ type: "resume", draft, target: targetInAddress() });
    };
    const listening = new AbortController();
    addEventListener("hashchange", followLink, { signal: listening.signal });
    addEventListener("pageshow", resume, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  // A share link in the address is out of date after any change, and a reload would bring it back over the draft.
  const { work } = desk;
  const opened = useRef<typeof work>(undefined);
  useEffect(() => {
    if (!isOpen) return;
    opened.current ??= work;
    const address = viewAddress(locale, "playground", { schema: work.target });
    const query = address.replace(/^[^?]*/, "");
    if (work === opened.current || (query === location.search && !location.hash)) return;
    history.replaceState(history.state, "", location.pathname + query);
  }, [isOpen, work, locale]);

  useDraft(isOpen ? desk : undefined);
  return { desk, dispatch, isOpen };
}

function useDraft(desk: Desk | undefined) {
  const save = useEffectEvent(() => !desk || saveDraft(desk));
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("pagehide", () => save(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && save(), { signal });
    // The browser asks before leaving a text that could not be kept.
    addEventListener("beforeunload", (event) => save() || event.preventDefault(), { signal });
    return () => listening.abort();
  }, []);
  useEffect(() => {
    // Packing a large text would be felt, so that waits until the page is left.
    if (!desk || [desk.work, ...desk.shelf].some(({ text, schema = "" }) => isLarge(text) || isLarge(schema))) return;
    const timer = setTimeout(() => save(), SAVE_AFTER_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [desk]);
}
