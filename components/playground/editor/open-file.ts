import { useEffect, useEffectEvent, useState } from "react";
import { LIMITS } from "@/core/limits";
import { type Tab, useControls } from "../context";

/** Gives the function that puts a file's text in a tab. */
export function useOpenFile(tab: Tab) {
  const { words, dispatch, notify } = useControls();
  return async (file: File | undefined) => {
    if (!file) return;
    if (file.size > LIMITS.textBytes) return notify({ text: words.editor.fileTooLarge(file.name), tone: "bad" });
    const text = await file.text().catch(() => undefined);
    if (text === undefined) return notify({ text: words.editor.fileUnreadable(file.name), tone: "bad" });
    notify(undefined);
    dispatch({ type: "replace", with: tab === "message" ? { text } : { schema: text } });
  };
}

/** Opens a file that is dropped anywhere on the page, and says whether one is being dragged over it. */
export function useFileDrop(tab: Tab): boolean {
  const [isDropping, setDropping] = useState(false);
  const open = useEffectEvent(useOpenFile(tab));
  useEffect(() => {
    const listening = new AbortController();
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDropping(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop") open(event.dataTransfer.files[0]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, listener, { signal: listening.signal, capture: true });
    }
    return () => listening.abort();
  }, []);
  return isDropping;
}
