import { type Comparison, DIRECTIONS, type Grade, tally } from "@/core/diff/comparison";
import { describeTally, describeTotals } from "@/i18n/changes";
import { type Locale, wordsFor } from "@/i18n/locales";
import { printable, styled } from "../terminal";
import { type DiffEntry, entriesOf } from "./entries";

const COLOURS = { breaking: "red", mild: "yellow", unknown: "yellow", compatible: "green" } as const;
const LONGEST_EXAMPLE = 600;

/** A block for each schema that changed, and then the totals. */
export function asText(comparisons: readonly Comparison[], locale: Locale): string[] {
  const words = wordsFor(locale).changes;
  const { entries, reworded } = entriesOf(comparisons, locale);
  const graded = (grade: Grade, text: string) => styled(COLOURS[grade], text);
  const block = ({ name, status, sides, changes, remarks }: DiffEntry) => [
    `${styled("bold", printable(name))} (${status})`,
    ...changes.map(({ kind, text }) => `  ${signOf(kind)} ${printable(text)}`),
    ...sides.flatMap(({ direction, grade, meaning, example }) => [
      `  ${direction}: ${graded(grade, words.grades[grade].toLowerCase())}${grade === "compatible" ? "" : `. ${printable(meaning)}`}`,
      ...(example === undefined ? [] : [`    ${words.example}: ${printable(shortened(example))}`]),
    ]),
    ...remarks.map((remark) => `  ${styled("dim", printable(remark))}`),
    "",
  ];
  return [
    ...entries.flatMap(block),
    ...reworded.flatMap((line) => [printable(line), ""]),
    printable(describeTotals(comparisons, wordsFor(locale))),
    ...DIRECTIONS.map(
      (direction) =>
        `${words.directions[direction]}: ${graded(tally(comparisons, direction).worst, describeTally(comparisons, direction, wordsFor(locale)))}`,
    ),
  ];
}

function signOf(kind: string): string {
  if (kind.endsWith("added")) return styled("green", "+");
  return kind.endsWith("removed") ? styled("red", "-") : "~";
}

function shortened(json: string): string {
  return json.length > LONGEST_EXAMPLE ? `${json.slice(0, LONGEST_EXAMPLE)}… (--format json)` : json;
}
