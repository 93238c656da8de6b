import { useSyncExternalStore } from "react";

const never = () => () => undefined;

/** `address` is absolute where the registry has a configured `url`; otherwise the browser adds its own origin. */
export function useUrl(address: string): string {
  return useSyncExternalStore(
    never,
    () => new URL(address, location.href).href,
    () => address,
  );
}
