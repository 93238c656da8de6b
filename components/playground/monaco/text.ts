import { type editor, Range } from "monaco-editor/editor";
import type { Span } from "@/core/json/source-tree";
import { sharedEnds } from "../editor/shared-ends";

export function rangeOf(model: editor.ITextModel, { start, end }: Span): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

/** Monaco takes this many characters in well under a tenth of a second. */
const AT_ONCE = 125_000;

/**
 * Changes only the stretch that differs, as one step to undo, so that the cursor and the folds stay. A long stretch goes
 * in by parts: after each but the last it yields, so that the page can have a turn.
 */
export function* putText(model: editor.ITextModel, text: string, canUndo: boolean): Generator<void> {
  const old = model.getValue();
  if (old === text) return;
  const { head, tail } = sharedEnds(old, text);
  const last = text.length - tail;
  model.pushStackElement();
  for (let start = head, replaced = old.length - tail; ; replaced = start) {
    let end = Math.min(last, start + AT_ONCE);
    if (end < last && /[\udc00-\udfff]/.test(text.charAt(end))) end++;
    const edits = [{ range: rangeOf(model, { start, end: replaced }), text: text.slice(start, end) }];
    if (canUndo) model.pushEditOperations([], edits, () => null);
    else model.applyEdits(edits);
    if (end === last) break;
    start = end;
    yield;
  }
  model.pushStackElement();
}
