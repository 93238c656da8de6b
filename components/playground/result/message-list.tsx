import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, useCallback, useEffect, useRef } from "react";
import type { MessageReport } from "@/core/messages/report";
import { useControls } from "../context";
import { isFaulty } from "../state/use-selection";
import { MessageRow } from "./message-row";

interface Props {
  messages: readonly MessageReport[];
  /** Those of the messages to list. */
  indices: readonly number[];
  selected: number;
  onSelect(index: number): void;
}

/** Rows have fixed heights, so that nothing is measured: one line, or two with the fault. */
const HEIGHTS = { plain: 32, faulty: 54 };
const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

/** Only the rows in view are drawn. */
export function MessageList({ messages, indices, selected, onSelect }: Props) {
  const { words } = useControls();
  const box = useRef<HTMLDivElement>(null);
  const messageAt = useCallback((position: number) => messages[indices[position] ?? -1], [messages, indices]);
  const rows = useVirtualizer({
    count: indices.length,
    getScrollElement: () => box.current,
    estimateSize(position) {
      const message = messageAt(position);
      return message && isFaulty(message) ? HEIGHTS.faulty : HEIGHTS.plain;
    },
    // A new function here is what makes it work out the heights again.
    getItemKey: useCallback((position: number) => messageAt(position)?.start ?? -position, [messageAt]),
    overscan: 10,
  });

  const position = indices.indexOf(selected);
  useEffect(() => {
    if (position >= 0) rows.scrollToIndex(position);
  }, [rows, position]);

  const move = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    // The selected message may be one that the filter hides.
    const from = position >= 0 ? position : indices.findLastIndex((index) => index < selected) + (step < 0 ? 1 : 0);
    onSelect(indices[Math.max(0, Math.min(indices.length - 1, from + step))] ?? 0);
  };

  const drawn = rows.getVirtualItems();
  return (
    <div
      ref={box}
      role="listbox"
      aria-label={words.log.list}
      aria-activedescendant={drawn.some(({ index }) => index === position) ? `message-${selected}` : undefined}
      tabIndex={0}
      className="message-list"
      onKeyDown={move}
    >
      <div className="relative" style={{ height: rows.getTotalSize() }}>
        {drawn.map(({ index: place, start, size }) => {
          const index = indices[place] ?? 0;
          const message = messages[index];
          return (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list takes the keys
            <div
              key={index}
              id={`message-${index}`}
              role="option"
              aria-selected={index === selected}
              aria-posinset={place + 1}
              aria-setsize={indices.length}
              className="message-row"
              style={{ top: start, height: size }}
              onClick={() => onSelect(index)}
            >
              {message && <MessageRow message={message} />}
            </div>
          );
        })}
      </div>
    </div>
  );
}
