import type { Fault } from "@/core/validate/fault";
import type { Locale } from "./locales";

export function describeFault(fault: Fault, locale: Locale): string {
  const place = `\`${fault.instanceLocation || "/"}\``;
  return locale === "nl" ? `${place} voldoet niet (${fault.code}).` : `${place} does not conform (${fault.code}).`;
}
