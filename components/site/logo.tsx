/** Rows of a table between braces. */
export function Logo() {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true" className="size-7 shrink-0">
      <rect width="32" height="32" rx="8" fill="var(--brand)" />
      <path
        d="M11 8.5c-2 0-2.5 1-2.5 2.5v2.5c0 1.5-.8 2.5-2.5 2.5 1.7 0 2.5 1 2.5 2.5V21c0 1.5.5 2.5 2.5 2.5M21 8.5c2 0 2.5 1 2.5 2.5v2.5c0 1.5.8 2.5 2.5 2.5-1.7 0-2.5 1-2.5 2.5V21c0 1.5-.5 2.5-2.5 2.5M13 12.5h6M15 16h4M13 19.5h6"
        fill="none"
        stroke="#fff"
        strokeWidth="1.8"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
