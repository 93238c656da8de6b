import { useEffectEvent, useLayoutEffect, useRef } from "react";

/** A field can be used before its script has arrived. This gives its ref, and passes on what it holds by then. */
export function useEarlyInput<Field extends { value: string }>(rendered: string, adopt: (value: string) => void) {
  const field = useRef<Field>(null);
  const look = useEffectEvent(() => field.current && field.current.value !== rendered && adopt(field.current.value));
  useLayoutEffect(() => void look(), []);
  return field;
}
