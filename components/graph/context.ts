import { createContext, use } from "react";
import type { View } from "@/core/graph/view";
import type { Locale } from "@/i18n/locales";
import type { ViewerText } from "@/i18n/viewer";

export interface Controls {
  readonly locale: Locale;
  readonly words: ViewerText;
  readonly view: View;
  /** `box` is where the reader made the change. It stays in place while the others make room. */
  change(view: View, box: string): void;
  centre(target: string): void;
}

export const ControlsContext = createContext<Controls | undefined>(undefined);

export function useControls(): Controls {
  const controls = use(ControlsContext);
  if (!controls) throw new Error("A part of the viewer is drawn outside it.");
  return controls;
}
