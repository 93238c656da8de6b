import { withinStack } from "../within-stack";
import { automatonOf } from "./automaton";
import { accepts } from "./run-automaton";

export interface Pattern {
  readonly source: string;
  readonly expression: RegExp;
}

/** Many published patterns, such as `[\w-.]`, are valid only without the `u` flag. */
export function compilePattern(source: string): Pattern | undefined {
  for (const flags of ["u", ""]) {
    try {
      return { source, expression: new RegExp(source, flags) };
    } catch {}
  }
  return undefined;
}

/** A text of megabytes can fill the stack on which JavaScript backtracks. An automaton needs none. */
const LONG = 100_000;

/** Undefined where the text is too long for JavaScript, and the pattern has no automaton. */
export function matchesPattern({ expression }: Pattern, text: string): boolean | undefined {
  if (text.length < LONG) return expression.test(text);
  const matched = withinStack(() => expression.test(text));
  const automaton = matched === undefined ? automatonOf(expression) : undefined;
  return automaton ? accepts(automaton, text) : matched;
}
