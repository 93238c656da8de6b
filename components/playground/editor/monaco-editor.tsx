import Editor from "@monaco-editor/react";
import type { editor } from "monaco-editor/editor";
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import { isLarge } from "../large-text";
import type { EditorProps } from "./editor-props";
import type { MonacoBundle } from "./load-monaco";
import { MONACO_OPTIONS } from "./monaco-options";

interface Props extends EditorProps {
  bundle: MonacoBundle;
  onReady(rich: editor.IStandaloneCodeEditor, model: editor.ITextModel): void;
}

export function MonacoEditor(props: Props) {
  const { bundle, name, label, placeholder, value, syntax, marks, spot, highlight, completion } = props;
  const [rich, setRich] = useState<editor.IStandaloneCodeEditor>();
  const model = rich?.getModel();
  /** What the model holds. The wrapper's `value` is set a moment late, which would undo a fast typist's keys. */
  const held = useRef<string>(undefined);
  const isPutting = useRef(false);

  const wordWrap = isLarge(value) ? "off" : "on";
  useLayoutEffect(() => {
    if (!rich || !model || value === held.current) return;
    isPutting.current = true;
    rich.updateOptions({ wordWrap });
    bundle.putText(model, value);
    isPutting.current = false;
    held.current = value;
  }, [bundle, rich, model, value, wordWrap]);

  const onTyped = useEffectEvent((text: string) => {
    held.current = text;
    props.onChange(text);
  });
  const onCursor = useEffectEvent((offset: number) => props.onCursor?.(offset));
  const onReady = useEffectEvent(props.onReady);
  useLayoutEffect(() => {
    if (!rich || !model) return;
    rich.onDidChangeModelContent(() => isPutting.current || onTyped(model.getValue()));
    rich.onDidChangeCursorPosition(({ position, source, reason }) => {
      const isByUser =
        source === "mouse" || (source === "keyboard" && reason === bundle.monaco.editor.CursorChangeReason.Explicit);
      if (isByUser) onCursor(model.getOffsetAt(position));
    });
    rich.layout();
    onReady(rich, model);
  }, [bundle, rich, model]);

  useEffect(() => {
    if (model && marks) bundle.showMarks(model, marks);
  }, [bundle, model, marks]);

  const reveal = useEffectEvent((to: NonNullable<Props["spot"]>) => {
    if (!rich || !model) return;
    const range = bundle.rangeOf(model, to);
    rich.layout();
    rich.setSelection(to.focus && range.startLineNumber === range.endLineNumber ? range : range.collapseToStart());
    rich.revealPositionInCenterIfOutsideViewport(range.getStartPosition());
    if (to.focus) rich.focus();
  });
  useEffect(() => {
    if (spot) reveal(spot);
  }, [spot]);

  useEffect(() => {
    if (!rich || !model || !highlight) return;
    const options = { isWholeLine: true, className: "line-selected", marginClassName: "margin-selected" };
    const decorations = rich.createDecorationsCollection([{ range: bundle.rangeOf(model, highlight), options }]);
    return () => decorations.clear();
  }, [bundle, rich, model, highlight]);

  useEffect(() => {
    let isLatest = true;
    completion?.().then(
      (schemas) => isLatest && bundle.completeFrom(name, schemas),
      () => undefined,
    );
    return () => {
      isLatest = false;
    };
  }, [bundle, name, completion]);

  const options = useMemo(
    () => ({ ...MONACO_OPTIONS, ariaLabel: label, placeholder, wordWrap }) as const,
    [label, placeholder, wordWrap],
  );
  const [initial] = useState(value);
  const onMount = (mounted: editor.IStandaloneCodeEditor) => {
    mounted.getModel()?.setEOL(bundle.monaco.editor.EndOfLineSequence.LF);
    setRich(mounted);
  };

  return (
    <div
      className="absolute inset-0"
      onPasteCapture={({ clipboardData }) => {
        if (isLarge(clipboardData.getData("text/plain"))) rich?.updateOptions({ wordWrap: "off" });
      }}
    >
      <Editor
        path={name}
        defaultValue={initial}
        language={syntax}
        theme={bundle.THEME}
        options={options}
        loading={null}
        onMount={onMount}
      />
    </div>
  );
}
