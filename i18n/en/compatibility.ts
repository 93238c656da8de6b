import type { DoubtCause } from "@/core/solver/outcome";

export const compatibility: Record<DoubtCause, (detail: string) => string> = {
  budget: () => "The schemas allow too many combinations to go through them all.",
  "too-deep": () => "The answer lies in data that is nested too deep to follow.",
  "too-large": () => "An example that shows the difference would be too large.",
  loop: () => "References on one value go round in a loop, or form too long a chain.",
  reference: (reference) => `The answer depends on \`${reference}\`, which the registry doesn't have or can't read.`,
  "invalid-pattern": (pattern) => `The answer depends on \`${pattern}\`, which is not a valid regular expression.`,
  pattern: (pattern) => `The answer depends on the pattern \`${pattern}\`, which is too intricate to compare.`,
  format: (format) => `The answer depends on how the format \`${format}\` combines with the other rules for the text.`,
  numbers: () => "The answer depends on numbers that are too large or too precise to write down exactly.",
  items: () => "The rules for an array's items gave neither an example nor a contradiction.",
  properties: () => "The rules for an object's properties gave neither an example nor a contradiction.",
  unconfirmed: () => "A possible example was found, but the validator did not confirm it.",
};
