import { useState } from "react";
import { Button } from "../ui/button";
import { useComparing } from "./context";

/** The start of a long list, and the button that shows the rest. */
export function useFolded<Item>(all: readonly Item[], most: number) {
  const { text } = useComparing();
  const [isOpen, setOpen] = useState(false);
  if (isOpen || all.length <= most) return { items: all, more: null };
  const more = (
    <Button className="more-button border-t" onClick={() => setOpen(true)}>
      {text.showAll(all.length)}
    </Button>
  );
  return { items: all.slice(0, most), more };
}
