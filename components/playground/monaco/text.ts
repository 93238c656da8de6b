import { type editor, Range } from "monaco-editor/editor";
import type { Span } from "@/core/json/source-tree";

export function rangeOf(model: editor.ITextModel, { start, end }: Span): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

/** Changes only the stretch that differs, as one step to undo, so that the cursor and the folds stay. */
export function putText(model: editor.ITextModel, text: string): void {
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
  const range = rangeOf(model, { start: head, end: old.length - tail });
  model.pushStackElement();
  model.pushEditOperations([], [{ range, text: text.slice(head, text.length - tail) }], () => null);
  model.pushStackElement();
}
