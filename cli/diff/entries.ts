import { type Change, isWording } from "@/core/diff/change";
import { type Comparison, DIRECTIONS, gradeOf, placeOf, type Reached } from "@/core/diff/comparison";
import { grouped, namer } from "@/core/diff/groups";
import { writeJson } from "@/core/json/write";
import { code, codeList, describeChange, describeVariants, describeVerdict } from "@/i18n/changes";
import { type Locale, wordsFor } from "@/i18n/locales";

export type DiffEntry = ReturnType<typeof entriesOf>["entries"][number];

const MAX_REACHED = 8;

/** What both the text and the Markdown say, as sentences. Schemas in which only texts changed are merely named. */
export function entriesOf(comparisons: readonly Comparison[], locale: Locale) {
  const words = wordsFor(locale).changes;
  const nameOf = namer(comparisons);
  const name = (comparison: Comparison) => nameOf(placeOf(comparison));
  const line = (change: Change) => {
    const where = [change.path && code(change.path), describeVariants(change, wordsFor(locale))]
      .filter(Boolean)
      .join(" ");
    return { kind: change.kind, text: `${where && `${where}: `}${describeChange(change, wordsFor(locale))}` };
  };
  const reach = (impact: readonly Reached[], uses: Reached["uses"], label: string) => {
    const names = impact.filter((each) => each.uses === uses).map(nameOf);
    return names.length > 0 ? [`${label}: ${codeList(names, wordsFor(locale), MAX_REACHED)}`] : [];
  };
  const entry = (comparison: Comparison) => {
    const { from, to, changes, impact } = comparison;
    const texts = changes.filter(isWording).length;
    return {
      name: name(comparison),
      status: words.statuses[from ? (to ? "changed" : "removed") : "added"].toLowerCase(),
      sides: DIRECTIONS.map((direction) => {
        const side = comparison[direction];
        return {
          direction: words.directions[direction],
          grade: gradeOf(side),
          meaning: describeVerdict(comparison, direction, wordsFor(locale)),
          example: side.verdict === "breaking" ? writeJson(side.example) : undefined,
        };
      }),
      changes: changes.filter((change) => !isWording(change)).map(line),
      remarks: [
        ...(texts > 0 ? [words.reworded(texts)] : []),
        ...reach(impact, "new", words.reaches),
        ...reach(impact, "old", words.stillOld),
      ],
    };
  };
  const groups = grouped(comparisons);
  const reworded = groups.flatMap(([group, members]) => (group === "reworded" ? members.map(name) : []));
  return {
    entries: groups.flatMap(([group, members]) =>
      group === "reworded" || group === "unchanged" ? [] : members.map(entry),
    ),
    reworded: reworded.length > 0 ? [`${words.onlyReworded}: ${codeList(reworded, wordsFor(locale), 30)}`] : [],
  };
}
