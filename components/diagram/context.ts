import { createContext, use } from "react";
import { type DiagramView, flip } from "@/core/diagram/view";
import type { Locale, Words } from "@/i18n/locales";

export interface DiagramControls {
  readonly locale: Locale;
  readonly words: Words["viewer"];
  readonly view: DiagramView;
  /** `box` is where the reader made the change. It stays in place while the others make room. */
  change(view: DiagramView, box: string): void;
  centre(target: string): void;
}

export const ControlsContext = createContext<DiagramControls | undefined>(undefined);

export function useControls() {
  const controls = use(ControlsContext);
  if (!controls) throw new Error("A part of the viewer is drawn outside it.");
  const switchOf = ({ key, isOn }: { key: string; isOn: boolean }, box: string) => ({
    "aria-expanded": isOn,
    onClick: () => controls.change(flip(controls.view, key), box),
  });
  return { ...controls, switchOf };
}
