import { compilePattern } from "../../patterns/pattern";
import { patternsIn } from "../patterns";
import type { DocumentRule } from "../rule";

/** An escape, or a POSIX class inside brackets. */
const PARTS = /\\p\{\w+\}|\\.|\[:(?:alpha|digit|alnum|upper|lower|space|punct|xdigit|blank|word):\]/gs;
/** What other engines read as an anchor or a class, and ECMA-262 without the `u` flag as plain characters. */
const FOREIGN = /^(?:\\[AZzhHRQ]|\\p\{.*|\[:.*)$/;
/** A literal as JavaScript, Perl and PHP write it. With an anchor inside the slashes, it can't be meant as it stands. */
const SLASHED = /^\/(?:\^.*|.*[^\\]\$)\/[a-z]*$/;

export const invalidPattern: DocumentRule = function* ({ subschemas }) {
  for (const { pattern, at } of patternsIn(subschemas)) {
    const expression = compilePattern(pattern)?.expression;
    if (!expression) yield { code: "pattern-syntax", at, pattern };
    else if (SLASHED.test(pattern)) yield { code: "slashed-pattern", at, pattern };
    if (!expression || expression.unicode) continue;
    const part = pattern.match(PARTS)?.find((each) => FOREIGN.test(each));
    if (part) yield { code: "foreign-pattern", at, pattern, part };
  }
};
