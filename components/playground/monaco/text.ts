import { type editor, Range } from "monaco-editor/editor";
import type { Span } from "@/core/json/source-tree";

export function rangeOf(model: editor.ITextModel, { start, end }: Span): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

/** Monaco takes this many characters in well under a tenth of a second. */
const AT_ONCE = 125_000;

/**
 * Changes only the stretch that differs, as one step to undo, so that the cursor and the folds stay. A long stretch goes
 * in by parts: after each but the last it yields, so that the page can have a turn.
 */
export function* putText(model: editor.ITextModel, text: string): Generator<void> {
  const old = model.getValue();
  if (old === text) return;
  const most = Math.min(old.length, text.length);
  let head = 0;
  let tail = 0;
  while (head < most && old[head] === text[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  // Monaco widens a range that splits a surrogate pair.
  if (/[\ud800-\udbff]/.test(old.charAt(head - 1))) head--;
  if (/[\udc00-\udfff]/.test(old.charAt(old.length - tail))) tail--;
  const last = text.length - tail;
  model.pushStackElement();
  for (let start = head, replaced = old.length - tail; ; replaced = start) {
    let end = Math.min(last, start + AT_ONCE);
    if (end < last && /[\udc00-\udfff]/.test(text.charAt(end))) end++;
    const range = rangeOf(model, { start, end: replaced });
    model.pushEditOperations([], [{ range, text: text.slice(start, end) }], () => null);
    if (end === last) break;
    start = end;
    yield;
  }
  model.pushStackElement();
}
