import type { ReactNode } from "react";

/** A box that scrolls, by keyboard too. `className` gives its greatest height. */
export function ScrollBox({ label, className, children }: { label: string; className: string; children: ReactNode }) {
  const classes = `overflow-y-auto -outline-offset-2 print:max-h-none ${className}`;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must take the keyboard
    <section aria-label={label} tabIndex={0} className={classes}>
      {children}
    </section>
  );
}
