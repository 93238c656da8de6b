import { and, count } from "./format";

const counts = {
  error: (errors: number) => count(errors, "error", "errors"),
  warning: (warnings: number) => count(warnings, "warning", "warnings"),
  hint: (hints: number) => count(hints, "hint", "hints"),
};
const issues = (errors: number, warnings: number) =>
  and([errors > 0 ? counts.error(errors) : [], warnings > 0 ? counts.warning(warnings) : []].flat()) || "no issues";

export const score = {
  counts,
  issues,
  rating: (score: number, errors: number, warnings: number) =>
    `Health ${score} out of 100: ${issues(errors, warnings)}`,
};
