import type { ComponentProps, MouseEvent } from "react";
import { viewAddress } from "../addresses";
import { useComparing } from "./context";
import type { CompareView } from "./use-view";

/** A link to another view of this page, which a plain click opens without loading it anew. */
export function ViewLink({ to, ...props }: { to: CompareView } & ComponentProps<"a">) {
  const { locale, go } = useComparing();
  const open = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  };
  return <a {...props} href={viewAddress(locale, "compare", to)} onClick={open} />;
}
