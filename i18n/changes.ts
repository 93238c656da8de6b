import type { Change, Detail, Typed } from "@/core/diff/change";
import {
  type Comparison,
  type Direction,
  GRADES,
  isEquivalent,
  missingAddresses,
  statusOf,
  tally,
  type UnknownReason,
} from "@/core/diff/comparison";
import type { ComparisonObstacle } from "@/core/diff/obstacle";
import { clip, clipRules } from "@/core/table/clip";
import type { Label } from "@/core/table/model";
import { apiText } from "./api";
import { describeDoubt } from "./compatibility";
import { changes as en } from "./en/changes";
import type { Locale } from "./locales";
import { changes as nl } from "./nl/changes";
import { describeUnreadable } from "./reading";
import { describeLabel, describeTypes, detailLines, factLabel, tableWords } from "./table";

export const changeWords: Record<Locale, typeof en> = { en, nl };

const MAX_VALUES = 12;
const LONGEST_VALUE = 200;

/** A backtick inside a name would end its quotation. */
export function code(text: string): string {
  const short = text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE).replace(/[\ud800-\udbff]$/, "")}…` : text;
  return `\`${short.replaceAll("`", "ˋ") || '""'}\``;
}

/** The first of `values` as code, and how many more there are. */
export function codeList(values: readonly string[], locale: Locale, most = MAX_VALUES): string {
  const shown = values.slice(0, most).map(code).join(", ");
  return values.length > most ? `${shown} ${changeWords[locale].others(values.length - most)}` : shown;
}

/** What happened to the row, without its path. */
export function describeChange(change: Change, locale: Locale): string {
  const words = changeWords[locale];
  const types = (typed: Typed) => describeTypes(typed, locale);
  switch (change.kind) {
    case "added":
    case "removed":
      return words[change.kind](types(change), change.required);
    case "variant-added":
      return words.variantAdded(labelOf(change.label, locale));
    case "variant-removed":
      return words.variantRemoved(labelOf(change.label, locale));
    case "union":
      return words.union[change.after];
    case "type":
      return words.fromTo(tableWords[locale].facts.type, code(types(change.before)), code(types(change.after)));
    case "required":
      return words.required(change.before, change.after);
    case "values": {
      const { added, removed } = change;
      const gone = removed.length > 0 ? [words.valuesRemoved(codeList(removed, locale), removed.length)] : [];
      return [...gone, ...(added.length > 0 ? [words.valuesAdded(codeList(added, locale), added.length)] : [])].join(
        ". ",
      );
    }
    case "constraint":
    case "annotation":
      return describeDetails(change.before, change.after, locale);
    case "flag":
      return words.flag(change.flag, change.after);
    case "through":
      return words.through(code(change.name));
    case "repeats":
      return words.repeats(code(change.like));
    case "reference":
      return change.after.length > 0
        ? words.leadsNowhere(codeList(change.after, locale), change.after.length)
        : words.ledNowhere(codeList(change.before, locale), change.before.length);
    case "uncompared":
      return words.uncomparedPart(code(change.part), change.status);
    case "other":
      return change.dialects ? words.otherDialect(...change.dialects) : words.other;
    case "truncated":
      return words.truncated;
    default:
      return words.text(change.kind, change.before ? (change.after ? "changed" : "removed") : "added");
  }
}

function labelOf(label: Label, locale: Locale): string {
  const text = describeLabel(label, locale);
  return label.kind === "name" || label.kind === "value" ? code(text) : text;
}

/** "in variant `text`"; empty outside variants. */
export function describeVariants({ variants }: Change, locale: Locale): string {
  const labels = variants.map((label) => (label.kind === "number" ? `${label.number}` : labelOf(label, locale)));
  return labels.length > 0 ? changeWords[locale].inVariant(labels) : "";
}

function describeDetails(before: Detail | undefined, after: Detail | undefined, locale: Locale): string {
  const words = changeWords[locale];
  if (before && after && "fact" in before && "fact" in after) {
    const [was, is] = [before.fact.values, after.fact.values];
    const only = (values: readonly string[], other: readonly string[]) =>
      values.filter((each) => !other.includes(each));
    const label = factLabel(after.fact, locale);
    const [first = "", second = ""] = [was[0], is[0]];
    if (was.length === 1 && is.length === 1)
      return words.fromTo(label, fromDifference(first, second), fromDifference(second, first));
    if (was.length + is.length <= 4) return words.fromTo(label, codeList(was, locale), codeList(is, locale));
    const listed = { path: "", variants: [], added: only(is, was), removed: only(was, is) };
    return `${label} – ${describeChange({ ...listed, kind: "values" }, locale)}`;
  }
  const only = before && after ? undefined : (before ?? after);
  if (only && "fact" in only && only.fact.values.length > 0)
    return words[after ? "factAdded" : "factRemoved"](factLabel(only.fact, locale), codeList(only.fact.values, locale));
  const [was = "", is = ""] = [before, after].map((detail) => detail && lineOf(detail, locale));
  if (before && after) return words.detailChanged(was, is);
  return after ? words.detailAdded(is) : words.detailRemoved(was);
}

/** A long value is quoted from where it begins to differ from the other. */
function fromDifference(value: string, other: string): string {
  let same = 0;
  while (same < value.length && value[same] === other[same]) same++;
  const isLong = Math.max(value.length, other.length) > LONGEST_VALUE && same > LONGEST_VALUE / 2;
  return code(isLong ? `…${value.slice(same - 20)}` : value);
}

function lineOf(detail: Detail, locale: Locale): string {
  const facts = "fact" in detail ? [detail.fact] : [];
  const notes = "note" in detail ? [detail.note] : [];
  const { rules } = clipRules("rule" in detail ? [detail.rule] : [], false);
  return detailLines({ ...clip({ description: undefined, facts, notes }, false), rules }, locale).join();
}

function describeReason(reason: UnknownReason, locale: Locale): string {
  const words = changeWords[locale];
  switch (reason.cause) {
    case "time":
      return words.time;
    case "not-schema":
      return words.unreadFile(code(reason.detail), reason.kind && words.fileKinds[reason.kind]);
    case "unreadable":
    case "uncompared":
    case "keyword":
      return words[reason.cause](code(reason.detail ?? ""));
    default: {
      const leavesFolder = reason.cause === "reference" && reason.detail?.startsWith("../");
      return [describeDoubt(reason, locale), ...(leavesFolder ? [words.leavesFolder] : [])].join(" ");
    }
  }
}

/** What the verdict in one direction means. */
export function describeVerdict(comparison: Comparison, direction: Direction, locale: Locale): string {
  const words = changeWords[locale];
  const side = comparison[direction];
  if (side.verdict === "unknown")
    return [describeReason(side.reason, locale), ...(side.mild ? [words.mildAtLeast] : [])].join(" ");
  const isPaired = comparison.from && comparison.to;
  if (!isPaired && isEquivalent(comparison)) return words.onlyPart;
  if (side.verdict === "compatible") return words.meanings[direction].compatible;
  if (!isPaired) return words.lacking[direction];
  const meaning = words.meanings[direction][side.mild ? "mild" : "breaking"];
  return side.formats ? `${meaning} ${words.withFormats[side.formats]}` : meaning;
}

/** "12 schemas compared: 3 changed and 1 added." */
export function describeTotals(comparisons: readonly Comparison[], locale: Locale): string {
  const words = changeWords[locale];
  const compared = comparisons.filter(({ unread }) => !unread);
  const parts = (["changed", "added", "removed"] as const).flatMap((status) => {
    const total = compared.filter((each) => statusOf(each) === status).length;
    return total > 0 ? [words.counted(total, words.statuses[status])] : [];
  });
  const [unread, missing] = [comparisons.length - compared.length, missingAddresses(comparisons)];
  return [
    ...(unread > 0 ? [words.unreadTotal(unread)] : []),
    words.totals(compared.length, parts),
    ...(missing.length > 0 ? [words.missing(codeList(missing, locale, 5))] : []),
  ].join(" ");
}

/** "2 breaking, 10 compatible". */
export function describeTally(comparisons: readonly Comparison[], direction: Direction, locale: Locale): string {
  const words = changeWords[locale];
  const { count } = tally(comparisons, direction);
  return GRADES.filter(count)
    .map((grade) => words.counted(count(grade), words.grades[grade]))
    .join(", ");
}

export function describeObstacle(obstacle: ComparisonObstacle, locale: Locale): string {
  const words = changeWords[locale];
  switch (obstacle.cause) {
    case "absent":
      return words.absent(obstacle.name, obstacle.meant);
    case "pointer":
      return apiText(locale).noSubschema(obstacle.path, obstacle.pointer);
    case "unreadable":
      return describeUnreadable(obstacle, locale);
    case "not-schema":
      return words.notSchema(code(obstacle.name), obstacle.kind && words.fileKinds[obstacle.kind]);
    case "unlike":
      return words.unlike(obstacle.folder, obstacle.schema);
    default:
      return words[obstacle.cause];
  }
}
