import { useState } from "react";
import type { Locale } from "@/i18n/locales";
import { viewAddress } from "../addresses";
import { useAddress } from "../ui/use-listener";

/** What the address holds. `show` is the target of the comparison that is open. */
export type CompareView = { from?: string; to?: string; show?: string };

function viewInAddress(): CompareView {
  const query = new URLSearchParams(location.search);
  const [from, to, show] = ["from", "to", "show"].map((name) => query.get(name) || undefined);
  return { from, to, show };
}

/** The view is undefined until the page runs in a browser. Each one is a step in the browser's history. */
export function useView(locale: Locale): [CompareView | undefined, (next: CompareView) => void] {
  const [view, setView] = useState<CompareView>();
  useAddress("popstate", () => setView(viewInAddress()));
  const go = (next: CompareView) => {
    history.pushState(history.state, "", viewAddress(locale, "compare", next));
    setView(next);
  };
  return [view, go];
}
