import type { Report } from "@/core/messages/report";
import { skippedLines } from "@/core/messages/summary";
import { Button } from "../../ui/button";
import { useControls } from "../context";

const MOST_SHOWN = 50;

/** The text that held no message. */
export function SkippedLines({ skipped }: { skipped: Report["skipped"] }) {
  const { words, language, reveal } = useControls();
  if (skipped.length === 0) return null;
  const text = language.messages;
  return (
    <details className="border-t px-4 py-1.5 text-code text-muted md:px-5">
      <summary className="py-1">{words.log.skipped(skippedLines(skipped))}</summary>
      <ul className="max-h-32 overflow-y-auto px-1">
        {skipped.slice(0, MOST_SHOWN).map((place) => (
          <li key={place.start}>
            <Button className="quiet-link" onClick={() => reveal("message", place, true)}>
              {text.skipped(place.line, place.lastLine)}
            </Button>
          </li>
        ))}
        {skipped.length > MOST_SHOWN && <li>{text.moreSkipped(skippedLines(skipped.slice(MOST_SHOWN)))}</li>}
      </ul>
    </details>
  );
}
