import type { score as en } from "../en/score";
import { and, count } from "./format";

const counts = {
  error: (errors: number) => count(errors, "fout", "fouten"),
  warning: (warnings: number) => count(warnings, "waarschuwing", "waarschuwingen"),
  hint: (hints: number) => count(hints, "tip", "tips"),
};
const issues = (errors: number, warnings: number) =>
  and([errors > 0 ? counts.error(errors) : [], warnings > 0 ? counts.warning(warnings) : []].flat()) || "geen issues";

export const score: typeof en = {
  counts,
  issues,
  rating: (score, errors, warnings) => `Health ${score} van de 100: ${issues(errors, warnings)}`,
};
