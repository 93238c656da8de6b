import { useEffect, useEffectEvent } from "react";

type Events = WindowEventMap & Pick<DocumentEventMap, "visibilitychange">;

/** Listens on the window while the component is there. */
export function useListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => unknown): void;
export function useListener(type: string, listener: (event: Event) => unknown): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    const heard = (event: Event) => hear(event);
    addEventListener(type, heard);
    return () => removeEventListener(type, heard);
  }, [type]);
}

/** Calls `read` once the page runs in a browser, and again when the address changes in that way. */
export function useAddress(type: "popstate" | "hashchange", read: () => unknown): void {
  const readFirst = useEffectEvent(read);
  useEffect(() => void readFirst(), []);
  useListener(type, read);
}
