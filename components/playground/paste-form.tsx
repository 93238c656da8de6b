"use client";

import { ArrowRight, Lock } from "lucide-react";
import { type ClipboardEvent, useRef, useState } from "react";
import { viewAddress } from "@/core/site/addresses";
import { isLarge } from "./large-text";

interface Props {
  locale: string;
  words: Record<"label" | "placeholder" | "check" | "failed" | "privacy", string>;
}

/** Not a `<form>`, which would send the text to the server if it were submitted before this script has arrived. */
export function PasteForm({ locale, words }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [hasFailed, setFailed] = useState(false);
  /** A paste that the area would take seconds to show. */
  const large = useRef("");
  const check = () =>
    import("./state/storage").then(
      ({ leavePaste }) => {
        const text = area.current?.value || large.current;
        location.assign(viewAddress(locale, "playground") + (text && leavePaste(text)));
      },
      () => setFailed(true),
    );
  const paste = (event: ClipboardEvent<HTMLTextAreaElement>) => {
    const field = event.currentTarget;
    const { value, selectionStart, selectionEnd } = field;
    const pasted = event.clipboardData.getData("text/plain");
    // A paste into a text that is being written is not the whole message yet.
    if (!pasted || (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim()) return;
    event.preventDefault();
    large.current = isLarge(pasted) ? pasted : "";
    field.value = large.current ? "" : pasted;
    const empty = () => {
      field.value = "";
      large.current = "";
    };
    // After Back, the box is ready for the next message.
    addEventListener("pagehide", empty, { once: true });
    check();
  };
  return (
    <>
      <textarea
        ref={area}
        aria-label={words.label}
        placeholder={words.placeholder}
        rows={7}
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        className="field block h-auto w-full resize-none bg-canvas p-3 font-mono text-code"
        onPaste={paste}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && check()}
      />
      {hasFailed && (
        <p role="alert" className="notice tone-bad mt-3">
          {words.failed}
        </p>
      )}
      <div className="mt-3 flex items-center gap-1.5 text-xs text-muted">
        <Lock className="size-3.5" />
        <p className="mr-auto">{words.privacy}</p>
        <button type="button" className="button button-primary" onClick={check}>
          {words.check}
          <ArrowRight />
        </button>
      </div>
    </>
  );
}
