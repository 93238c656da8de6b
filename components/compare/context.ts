import { createContext, useContext } from "react";
import type { RunJob } from "@/core/jobs/jobs";
import { changeWords } from "@/i18n/changes";
import { compareText } from "@/i18n/compare";
import type { Locale } from "@/i18n/locales";
import type { CompareView } from "./use-view";

interface Comparing {
  readonly locale: Locale;
  readonly view: CompareView;
  go(next: CompareView): void;
  readonly run: RunJob;
}

export const ComparingContext = createContext<Comparing | undefined>(undefined);

export function useComparing() {
  const comparing = useContext(ComparingContext);
  if (!comparing) throw new Error("This component belongs in the compare page.");
  return { ...comparing, text: compareText(comparing.locale), words: changeWords[comparing.locale] };
}
