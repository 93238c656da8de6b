import type { ComponentProps } from "react";

/** With a `label` it shows only an icon, which the label names. */
export function Button({ label, className, ...props }: ComponentProps<"button"> & { label?: string }) {
  const look = className ?? (label ? "icon-button" : "button");
  return <button type="button" className={look} title={label} aria-label={label} {...props} />;
}
