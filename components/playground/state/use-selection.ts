import { useMemo, useState } from "react";
import type { MessageReport, Report } from "@/core/messages/report";

export type MessageSelection = ReturnType<typeof useSelection>;

export function isFaulty({ verdict, warnings }: MessageReport): boolean {
  return verdict !== "valid" || warnings.length > 0;
}

/** The message of a log that is looked at: at first, the first with a fault. */
export function useSelection(report: Report | undefined) {
  const [chosen, setChosen] = useState<{ index: number; among: number }>();
  const messages = report?.messages;
  const faults = useMemo(() => messages?.flatMap((each, index) => (isFaulty(each) ? [index] : [])) ?? [], [messages]);
  const among = messages?.length ?? 0;
  // With another number of messages, the index means another message.
  const index = chosen?.among === among ? chosen.index : (faults[0] ?? 0);
  const select = (next: number) => setChosen({ index: next, among });
  return {
    index,
    message: messages?.[index],
    /** The indices of the messages with an error or a warning. */
    faults,
    select,
    selectAt(offset: number) {
      const found = messages?.findIndex(({ end }) => offset <= end) ?? -1;
      if (found >= 0 && found !== index) select(found);
    },
  };
}
