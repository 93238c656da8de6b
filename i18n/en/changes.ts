import type { Grade, Status } from "@/core/diff/comparison";
import type { Flag } from "@/core/table/model";
import { formatters } from "../format";

const { and, count, number, plural } = formatters("en");

const grades: Record<Grade, string> = {
  breaking: "Breaking",
  mild: "Mildly breaking",
  unknown: "Unknown",
  compatible: "Compatible",
};
const statuses: Record<Status, string> = {
  added: "Added",
  removed: "Removed",
  changed: "Changed",
  unchanged: "Unchanged",
};
const flags: Record<Flag, string> = { deprecated: "deprecated", readOnly: "read-only", writeOnly: "write-only" };
const texts = { title: "Title", description: "Description", examples: "Examples" };
const presence = (required: boolean | "conditional") =>
  required === "conditional" ? "conditionally required" : required ? "required" : "optional";

/** What a comparison says, on a page, in a terminal and in the API. */
export const changes = {
  grades,
  statuses,
  directions: { backward: "Backward", forward: "Forward" },
  meanings: {
    backward: {
      compatible: "The new version accepts all that the old one did.",
      breaking: "The new version rejects data that the old one accepted.",
      mild: "The new version rejects only data with a property that the old one allowed but never declared.",
    },
    forward: {
      compatible: "The old version accepts all that the new one does.",
      breaking: "The old version rejects data that the new one accepts.",
      mild: "The old version rejects only data with a property that the new one allows but doesn't declare.",
    },
  },
  lacking: {
    backward: "The new version has no schema for data of this kind.",
    forward: "The old version has no schema for data of this kind.",
  },
  onlyPart: "It is only a part of other schemas, so their verdicts tell what this does.",
  unreadable: (place: string) => `\`${place}\` can't be read.`,
  time: "The comparison ran out of time: 10 seconds for one schema, and a minute for one file.",

  whole: "The whole",
  inVariant: (labels: string[]) => `in variant ${labels.join(" › ")}`,
  added: (types: string, required: boolean | "conditional") => `Property added (${types}, ${presence(required)})`,
  removed: (types: string, required: boolean | "conditional") => `Property removed (${types}, ${presence(required)})`,
  variantAdded: (label: string) => `Variant added: ${label}`,
  variantRemoved: (label: string) => `Variant removed: ${label}`,
  union: { oneOf: "Now exactly one variant must match", anyOf: "Now more than one variant may match" },
  fromTo: (what: string, before: string, after: string) => `${what} changed from ${before} to ${after}`,
  required: (before: boolean | "conditional", after: boolean | "conditional") =>
    `Now ${presence(after)}, was ${presence(before)}`,
  valuesAdded: (values: string, total: number) => `${plural(total, "Value", "Values")} added: ${values}`,
  valuesRemoved: (values: string, total: number) => `${plural(total, "Value", "Values")} removed: ${values}`,
  factAdded: (what: string, values: string) => `${what} added: ${values}`,
  factRemoved: (what: string, values: string) => `${what} removed (was ${values})`,
  detailAdded: (detail: string) => `New: ${detail}`,
  detailRemoved: (detail: string) => `Dropped: ${detail}`,
  detailChanged: (before: string, after: string) => `${after} (was: ${before})`,
  flag: (flag: Flag, isSet: boolean) => `${isSet ? "Now" : "No longer"} ${flags[flag]}`,
  text: (kind: keyof typeof texts, status: Status) => `${texts[kind]} ${statuses[status].toLowerCase()}`,
  through: (name: string) => `Changes with ${name}`,
  repeats: (path: string) => `Changes in the same way as ${path}`,
  other: "Accepts other data, by a rule that the table doesn't show",
  otherDialect: (before: string, after: string) =>
    `Accepts other data, though the table is the same: the dialect went from ${before} to ${after}`,
  truncated: "There is more than can be listed; the verdicts cover all of it",

  example: "Example",
  reaches: "Reaches",
  stillOld: "Still on the old version",
  others: (total: number) => `and ${count(total, "other", "others")}`,
  reworded: (total: number) => count(total, "text changed", "texts changed"),
  onlyReworded: "Only texts changed",
  schema: "Schema",
  heading: "Schema changes",
  totals: (total: number, parts: string[]) =>
    `${count(total, "schema", "schemas")} compared: ${parts.length > 0 ? and(parts) : "no changes"}.`,
  counted: (total: number, word: string) => `${number(total)} ${word.toLowerCase()}`,
  comparing: "Comparing",

  bothNeeded: "Name the two versions with `from` and `to`: two targets, or two folders.",
  absent: (name: string, meant: string | undefined) =>
    `There is no schema or folder \`${name}\`.${meant ? ` Did you mean \`${meant}\`?` : ""}`,
  unlike: (folder: string, schema: string) =>
    `\`${folder}\` is a folder and \`${schema}\` is a schema. Compare two folders, or two schemas.`,
  busy: "The server has too much to do. Try again in a moment.",
};
