import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import { sharedEnds } from "./shared-ends";
import { createUndoHistory } from "./undo-history";

type Step = "undo" | "redo";

const STEP_OF_INPUT: Partial<Record<string, Step>> = { historyUndo: "undo", historyRedo: "redo" };

/** Undo and redo for a text area, by the keys and by the browser's menu. Gives the function that notes the user's input. */
export function useUndo(ref: RefObject<HTMLTextAreaElement | null>, value: string, onChange: (text: string) => void) {
  const [history] = useState(createUndoHistory);
  const [cursor, setCursor] = useState<{ offset: number }>();
  useLayoutEffect(() => history.record(value), [history, value]);
  useEffect(() => cursor && ref.current?.setSelectionRange(cursor.offset, cursor.offset), [ref, cursor]);

  const take = useEffectEvent((event: Event, step: Step | undefined) => {
    if (!step) return;
    event.preventDefault();
    const text = history[step]();
    if (text === undefined) return;
    onChange(text);
    setCursor({ offset: text.length - sharedEnds(value, text).tail });
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    ref.current?.addEventListener("keydown", (event) => take(event, stepOfKeys(event)), { signal });
    ref.current?.addEventListener("beforeinput", (event) => take(event, STEP_OF_INPUT[event.inputType]), { signal });
    return () => listening.abort();
  }, [ref]);
  return history.record;
}

function stepOfKeys({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Step | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return ctrlKey && key.toLowerCase() === "y" ? "redo" : undefined;
}
