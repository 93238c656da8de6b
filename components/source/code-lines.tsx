import { createElement } from "react";
import type { HighlightedLines } from "@/core/highlight/highlight";

interface Props {
  excerpt: HighlightedLines;
  /** Numbered lines can be linked to as `#L12`. */
  numbered?: boolean;
  marked?: number | undefined;
}

export function CodeLines({ excerpt: { first, lines, total }, numbered = false, marked }: Props) {
  const counter = { counterReset: `line ${first - 1}`, "--digits": String(total).length };
  return (
    <pre className={numbered ? "code-lines code-lines-numbered" : "code-lines"} style={numbered ? counter : undefined}>
      <code>
        {lines.map((line, index) => (
          <span
            key={first + index}
            id={numbered ? `L${first + index}` : undefined}
            data-marked={marked === first + index ? "" : undefined}
          >
            {drawTokens(line)}
            {"\n"}
          </span>
        ))}
      </code>
    </pre>
  );
}

export function drawTokens(line: HighlightedLines["lines"][number]) {
  return line.map(([text, className], key) => (className ? createElement("span", { key, className }, text) : text));
}
