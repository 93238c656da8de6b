/** Lines and columns count from 1; columns count UTF-16 units, as editors do. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export const LINE_BREAK = /\r\n|\r|\n/g;

/** The offset at which each line starts. */
export function lineStarts(text: string): number[] {
  const starts = [0];
  const breaks = new RegExp(LINE_BREAK);
  while (breaks.test(text)) starts.push(breaks.lastIndex);
  return starts;
}

/** Returns a function from an offset in `text` to its position. */
export function positionsIn(text: string): (offset: number) => Position {
  const starts = lineStarts(text);
  return (offset) => {
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}
