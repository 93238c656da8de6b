import type { ReactNode } from "react";

/** A badge with a name and its value. */
export function Fact({ name, children }: { name: string; children: ReactNode }) {
  return (
    <p className="badge wrap-anywhere">
      <span className="shrink-0 font-normal text-muted">{name}</span> {children}
    </p>
  );
}
