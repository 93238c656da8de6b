import { pointerTokens } from "@/core/json/pointer";
import { writeJson } from "@/core/json/write";
import { isSchemaFault } from "@/core/messages/fault";
import type { PlacedFault } from "@/core/messages/report";
import type { Words } from "@/i18n/locales";

const LONGEST_VALUE = 32;

/** What a problem's quick fix does, in a few words. */
export function fixLabel(fault: PlacedFault, { playground }: Words<"playground">): string {
  const words = playground.problem;
  const { fix } = fault;
  if (!fix || !isSchemaFault(fault)) return words.repair;
  if (fix.action !== "set") return fix.action === "rename" ? words.rename(fix.name) : words.remove;
  if (fault.code === "required") return words.add(pointerTokens(fix.pointer).at(-1) ?? "");
  if (fix.asWritten) return words.quote;
  const value = writeJson(fix.value);
  return value.length > LONGEST_VALUE ? words.fix : words.use(value);
}
