import type { MouseEvent } from "react";

/** For a link that the page follows itself. With a modifier key, the browser does. */
export const onPlainClick = (follow: () => void) => (event: MouseEvent) => {
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  follow();
};
