import type { ReactNode } from "react";

interface Props {
  id: string;
  title: string;
  /** A number or short note beside the title. */
  note?: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** A part of a page, with a heading that the section links lead to. */
export function Section({ id, title, note, actions, children }: Props) {
  return (
    <section id={id} aria-labelledby={`${id}-title`} className="min-w-0">
      <div className="mb-3 flex min-h-8 flex-wrap items-center gap-x-2.5 gap-y-2">
        <h2 id={`${id}-title`} className="text-lg font-semibold tracking-tight">
          {title}
        </h2>
        {note && <span className="text-sm text-muted tabular-nums">{note}</span>}
        {actions && <div className="ml-auto flex items-center gap-2 print:hidden">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
