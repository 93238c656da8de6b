import { DEFINITION_KEYWORDS } from "../dialects/keywords";
import { isObject, type Json, member, stringMember } from "../json/value";

/** A schema, with the version-like part of its path. */
export interface NumberedSchema {
  readonly label: string;
  readonly value: Json | undefined;
}

/** Such as `400` or `3166-1`. With a `v`, a dot or three parts, a label speaks for itself, and so does a date. */
const BARE = /^\d+(?:[-_]\d+)?$/;
const DATE = /^(?:19|20)\d\d(?:[-_]?(?:0[1-9]|1[0-2])(?:[0-3]\d)?)$/;
/** Versions are counted from the start, or by year. Larger numbers are codes. */
const COUNT = /^(?:\d\d?|(?:19|20)\d\d)(?:[-_]\d\d?)?$/;

/** Whether the schemas of a family, oldest first, are versions of one. In `family`, `\0` stands for the label. */
export function areVersions(family: string, members: readonly NumberedSchema[]): boolean {
  const isFolder = /(?:^|\/)\0\//.test(family);
  const isPlain = ({ label }: NumberedSchema) =>
    !BARE.test(label) || DATE.test(label) || (isFolder && COUNT.test(label));
  if (/(?:^|[/._-])(?:versions?|versies?|v|rev|revision|release|draft)[/._-]\0/i.test(family)) return true;
  if (members.some((each) => isPlain(each) || statesVersion(each))) return true;
  const steps = members.slice(1).filter((later, i) => members[i] && succeeds(members[i], later));
  return steps.length > 0 && steps.length * 2 >= members.length - 1;
}

/** As in "Manifest version 4" or "Renovate 41.2" for the label `4` or `41`. */
function statesVersion({ label, value }: NumberedSchema): boolean {
  const number = label.replace(/[-_]/, "[._-]");
  const named = new RegExp(`\\b(?:v|version |versie )${number}\\b`, "i");
  const dotted = new RegExp(`(?:^|\\s)${number}\\.[\\dx]+\\.[\\dx]`);
  const [title = "", version = ""] = [stringMember(value, "title"), stringMember(value, "version")];
  return named.test(title) || dotted.test(title) || new RegExp(`^v?${number}\\b`).test(version);
}

/** Both are about one thing: they have one title, or titles that don't tell them apart and mostly the same names. */
function succeeds(earlier: NumberedSchema, later: NumberedSchema): boolean {
  if (!COUNT.test(earlier.label) || !COUNT.test(later.label)) return false;
  const [was, is] = [stringMember(earlier.value, "title"), stringMember(later.value, "title")];
  if (was && is) {
    if (was === is) return true;
    // "Step 1" and "Step 2" are two things, and "Report 2023" and "Report 2024" may be one.
    const withoutYears = (title: string) => title.replace(/\b(?:19|20)\d\d\b/g, "");
    if (withoutYears(was) !== withoutYears(is)) return false;
  }
  const [before, after] = [namesIn(earlier.value), namesIn(later.value)];
  const shared = [...before].filter((name) => after.has(name)).length;
  return shared > 1 && shared * 2 >= Math.max(before.size, after.size);
}

function namesIn(value: Json | undefined): Set<string> {
  const maps = ["properties", ...DEFINITION_KEYWORDS].map((keyword) => member(value, keyword));
  return new Set(maps.filter(isObject).flatMap(Object.keys));
}
