/** Text on one line. What doesn't fit goes at the end, or at the start of a path or a name with a namespace. */
export function Name({ text }: { text: string }) {
  return (
    <span dir={/^\S*[./]\S*$/.test(text) ? "rtl" : undefined} className="graph-cut">
      <bdi dir="ltr">{text}</bdi>
    </span>
  );
}
