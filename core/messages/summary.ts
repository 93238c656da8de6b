import type { Form, MessageReport, Verdict } from "./report";

const WORST_FIRST: readonly Verdict[] = ["invalid", "unreadable", "unknown"];

export function worstVerdict(messages: readonly MessageReport[]): Verdict {
  return WORST_FIRST.find((worst) => messages.some(({ verdict }) => verdict === worst)) ?? "valid";
}

export function commonestForm(messages: readonly MessageReport[]): Form {
  const counts = new Map<Form, number>();
  for (const { form } of messages) counts.set(form, (counts.get(form) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "json";
}
