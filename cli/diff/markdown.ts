import { type Comparison, DIRECTIONS, type Grade, tally } from "@/core/diff/comparison";
import { markdownCode, markdownSentence, markdownText } from "@/core/markdown/write";
import { describeTally, describeTotals } from "@/i18n/changes";
import { type Locale, wordsFor } from "@/i18n/locales";
import { printable } from "../terminal";
import { type DiffEntry, entriesOf } from "./entries";

const MARKS: Record<Grade, string> = { breaking: "❌", mild: "⚠️", unknown: "❔", compatible: "✅" };
/** GitHub refuses a comment of more than 65,536 characters. */
const ROOM = 60_000;
const MAX_CHANGES = 50;
const LONGEST_EXAMPLE = 2000;

/** For a pull request: the totals, and then each schema that changed, the worst first. */
export function asMarkdown(comparisons: readonly Comparison[], locale: Locale): string[] {
  const words = wordsFor(locale).changes;
  const { entries, reworded } = entriesOf(comparisons, locale);
  const section = ({ name, status, sides, changes, remarks }: DiffEntry) => [
    `### ${markdownCode(name)} (${status})`,
    "",
    ...changes.slice(0, MAX_CHANGES).map(({ text }) => `- ${markdownSentence(text)}`),
    ...(changes.length > MAX_CHANGES ? [`- … ${words.others(changes.length - MAX_CHANGES)}`] : []),
    ...(changes.length > 0 ? [""] : []),
    ...sides.flatMap(({ direction, grade, meaning, example }) => [
      `${MARKS[grade]} **${direction}: ${words.grades[grade].toLowerCase()}.** ${grade === "compatible" ? "" : markdownSentence(meaning)}`.trim(),
      "",
      // JSON is on one line here and starts with no backtick, so it can't end its fence.
      ...(example === undefined || example.length > LONGEST_EXAMPLE ? [] : ["```json", printable(example), "```", ""]),
    ]),
    ...remarks.flatMap((remark) => [markdownSentence(remark), ""]),
  ];
  let room = ROOM;
  const sections = entries.map(section).filter((lines) => {
    room -= lines.join("\n").length;
    return room > 0;
  });
  return [
    `## ${markdownText(words.heading)}`,
    "",
    markdownSentence(describeTotals(comparisons, wordsFor(locale))),
    "",
    ...DIRECTIONS.map(
      (direction) =>
        `- ${MARKS[tally(comparisons, direction).worst]} **${words.directions[direction]}:** ${describeTally(comparisons, direction, wordsFor(locale))}`,
    ),
    "",
    ...sections.flat(),
    ...(sections.length < entries.length ? [`… ${words.others(entries.length - sections.length)}`, ""] : []),
    ...reworded.map(markdownSentence),
  ];
}
