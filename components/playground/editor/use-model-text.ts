import type { editor } from "monaco-editor/editor";
import { useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { MonacoBundle } from "./load-monaco";

/**
 * Keeps Monaco's model and `value` the same, both ways. False while a large text is still going in. The wrapper's own
 * `value` is set a moment late, which would undo a fast typist's keys.
 */
export function useModelText(
  bundle: MonacoBundle,
  model: editor.ITextModel | null | undefined,
  value: string,
  onChange: (text: string) => void,
): boolean {
  const held = useRef<string>(undefined);
  const isPutting = useRef(false);
  const unfinished = useRef<{ model: editor.ITextModel; parts: Generator<void> }>(undefined);
  const [isWhole, setWhole] = useState(true);

  useLayoutEffect(() => {
    if (!model || value === held.current) return;
    // A text that is still going in is finished first, or undoing the new one would leave a part of it.
    const earlier = unfinished.current?.model === model ? unfinished.current.parts : [];
    // Undoing the text that Monaco started with would empty the editor.
    const canUndo = held.current !== undefined || unfinished.current !== undefined;
    const parts = concatenated(earlier, bundle.putText(model, value, canUndo));
    let timer: ReturnType<typeof setTimeout> | undefined;
    const putPart = () => {
      isPutting.current = true;
      const { done = false } = parts.next();
      isPutting.current = false;
      held.current = done ? value : undefined;
      unfinished.current = done ? undefined : { model, parts };
      setWhole(done);
      if (!done) timer = setTimeout(putPart);
    };
    putPart();
    return () => clearTimeout(timer);
  }, [bundle, model, value]);

  const onTyped = useEffectEvent((text: string) => {
    held.current = text;
    onChange(text);
  });
  useLayoutEffect(() => {
    const listening = model?.onDidChangeContent(() => isPutting.current || onTyped(model.getValue()));
    return () => listening?.dispose();
  }, [model]);
  return isWhole;
}

function* concatenated(first: Iterable<void>, second: Iterable<void>): Generator<void> {
  yield* first;
  yield* second;
}
