import Editor from "@monaco-editor/react";
import type { editor } from "monaco-editor/editor";
import { type ClipboardEvent, useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from "react";
import { whenSettled } from "../../ui/when-settled";
import { useControls } from "../context";
import { isLarge } from "../large-text";
import type { EditorProps } from "./editor-props";
import type { MonacoBundle } from "./load-monaco";
import { FOR_LARGE_TEXT, FOR_USUAL_TEXT, MONACO_OPTIONS } from "./monaco-options";
import { useModelText } from "./use-model-text";

interface Props extends EditorProps {
  bundle: MonacoBundle;
  onReady(rich: editor.IStandaloneCodeEditor, model: editor.ITextModel): void;
}

export function MonacoEditor(props: Props) {
  const { bundle, name, label, placeholder, value, syntax, marks, spot, highlight, completion } = props;
  const { words, notify } = useControls();
  const [rich, setRich] = useState<editor.IStandaloneCodeEditor>();
  const model = rich?.getModel();
  const large = isLarge(value);
  const layout = large ? FOR_LARGE_TEXT : FOR_USUAL_TEXT;
  useLayoutEffect(() => {
    rich?.updateOptions(layout);
    model?.updateOptions({
      bracketColorizationOptions: { enabled: !large, independentColorPoolPerBracketType: false },
    });
  }, [rich, model, layout, large]);
  const isWhole = useModelText(bundle, model, value, props.onChange);

  const onCursor = useEffectEvent((offset: number) => props.onCursor?.(offset));
  const onReady = useEffectEvent(props.onReady);
  useLayoutEffect(() => {
    if (!rich || !model) return;
    rich.onDidChangeCursorPosition(({ position, source, reason }) => {
      const isByUser =
        source === "mouse" || (source === "keyboard" && reason === bundle.monaco.editor.CursorChangeReason.Explicit);
      if (isByUser) onCursor(model.getOffsetAt(position));
    });
    rich.layout();
    onReady(rich, model);
  }, [bundle, rich, model]);

  useEffect(() => {
    if (model && marks && isWhole) bundle.showMarks(model, marks);
  }, [bundle, model, marks, isWhole]);

  const reveal = useEffectEvent((to: NonNullable<Props["spot"]>) => {
    if (!rich || !model) return;
    const range = bundle.rangeOf(model, to);
    rich.layout();
    rich.setSelection(to.focus && range.startLineNumber === range.endLineNumber ? range : range.collapseToStart());
    rich.revealPositionInCenterIfOutsideViewport(range.getStartPosition());
    if (to.focus) rich.focus();
  });
  useEffect(() => {
    if (spot && isWhole) reveal(spot);
  }, [spot, isWhole]);

  useEffect(() => {
    if (!rich || !model || !highlight || !isWhole) return;
    const options = { isWholeLine: true, className: "line-selected", marginClassName: "margin-selected" };
    const decorations = rich.createDecorationsCollection([{ range: bundle.rangeOf(model, highlight), options }]);
    return () => decorations.clear();
  }, [bundle, rich, model, highlight, isWhole]);

  useEffect(() => {
    if (completion) return whenSettled(completion(), (schemas) => bundle.completeFrom(name, schemas));
  }, [bundle, name, completion]);

  const options = useMemo(
    () => ({ ...MONACO_OPTIONS, ariaLabel: label, placeholder, ...layout, readOnly: !isWhole }) as const,
    [label, placeholder, layout, isWhole],
  );
  const [initial] = useState(large ? "" : value);
  const onMount = (mounted: editor.IStandaloneCodeEditor) => {
    mounted.getModel()?.setEOL(bundle.monaco.editor.EndOfLineSequence.LF);
    setRich(mounted);
  };

  /** Monaco would take it in one go. */
  const pasteLarge = (event: ClipboardEvent) => {
    const pasted = event.clipboardData.getData("text/plain");
    const selection = rich?.getSelection();
    if (!model || !selection || !rich?.hasTextFocus()) return;
    if (!isWhole) return notify({ text: words.editor.stillOpening, tone: "warn" });
    if (!isLarge(pasted)) return;
    event.preventDefault();
    event.stopPropagation();
    const [start, end] = [selection.getStartPosition(), selection.getEndPosition()].map((at) => model.getOffsetAt(at));
    props.onChange(value.slice(0, start) + pasted + value.slice(end));
  };

  return (
    <div className="absolute inset-0" onPasteCapture={pasteLarge}>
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
