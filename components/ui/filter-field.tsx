import type { ComponentProps } from "react";

type Props = ComponentProps<"input"> & { label: string; onText(text: string): void };

export function FilterField({ label, onText, ...props }: Props) {
  const named = { "aria-label": label, placeholder: label, autoComplete: "off", spellCheck: false };
  return <input type="search" {...named} onChange={({ target }) => onText(target.value)} {...props} />;
}
