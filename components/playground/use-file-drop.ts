import { useEffect, useEffectEvent, useState } from "react";

/** Passes on the files that are dropped anywhere on the page, and says whether any are being dragged over it. */
export function useFileDrop(onFiles: (files: readonly File[]) => void): boolean {
  const [isDropping, setDropping] = useState(false);
  const open = useEffectEvent(onFiles);
  useEffect(() => {
    const listening = new AbortController();
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDropping(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop") open([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, listener, { signal: listening.signal, capture: true });
    }
    return () => listening.abort();
  }, []);
  return isDropping;
}
