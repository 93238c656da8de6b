import type { KeyboardEvent, ReactNode } from "react";
import { Button } from "../../ui/button";
import { type Tab, useControls } from "../context";

const TABS = ["message", "schema"] as const;

export function EditorTabs({ tab, isEdited, onTab }: { tab: Tab; isEdited: boolean; onTab(tab: Tab): void }) {
  const { words } = useControls();
  const move = (event: KeyboardEvent) => {
    const other = tab === "message" ? "schema" : "message";
    const next = ({ ArrowLeft: other, ArrowRight: other, Home: "message", End: "schema" } as const)[event.key];
    if (!next) return;
    event.preventDefault();
    onTab(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div role="tablist" aria-label={words.editor.region} className="mr-auto flex" onKeyDown={move}>
      {TABS.map((each) => (
        <Button
          key={each}
          id={`tab-${each}`}
          role="tab"
          aria-selected={each === tab}
          aria-controls={`panel-${each}`}
          tabIndex={each === tab ? 0 : -1}
          className="editor-tab"
          onClick={() => onTab(each)}
        >
          {words.editor[each]}
          {each === "schema" && isEdited && (
            <span title={words.editor.edited} className="size-1.5 rounded-full bg-accent">
              <span className="sr-only">({words.editor.edited})</span>
            </span>
          )}
        </Button>
      ))}
    </div>
  );
}

interface PanelProps {
  tab: Tab;
  current: Tab;
  /** Its text has yet to arrive, and typing would take the place of that. */
  isWaiting?: boolean;
  children: ReactNode;
}

export function TabPanel({ tab, current, isWaiting, children }: PanelProps) {
  return (
    <div
      id={`panel-${tab}`}
      role="tabpanel"
      aria-labelledby={`tab-${tab}`}
      hidden={tab !== current}
      inert={isWaiting}
      className="flex min-h-0 flex-1"
    >
      {children}
    </div>
  );
}
