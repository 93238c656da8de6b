import { isWording } from "./change";
import { type Comparison, GRADES, gradeOf, isEquivalent, statusOf } from "./comparison";

/** In the order in which an owner reads them. */
const GROUPS = ["removed", "changed", "added", "reworded", "unchanged"] as const;
export type Group = (typeof GROUPS)[number];

export function groupOf(comparison: Comparison): Group {
  const status = statusOf(comparison);
  return status === "changed" && isEquivalent(comparison) && comparison.changes.every(isWording) ? "reworded" : status;
}

/** The groups that have any. In each the worst come first, and causes before what merely changes with them. */
export function grouped(comparisons: readonly Comparison[]): [Group, Comparison[]][] {
  const rank = ({ backward, changes }: Comparison) =>
    GRADES.indexOf(gradeOf(backward)) * 2 + Number(changes.every((each) => each.kind === "through" || isWording(each)));
  return GROUPS.flatMap((group) => {
    const members = comparisons.filter((each) => groupOf(each) === group).sort((a, b) => rank(a) - rank(b));
    return members.length > 0 ? [[group, members]] : [];
  });
}

/** A name for each that tells it apart: that of a definition alone, unless several documents are compared. */
export function namer(comparisons: readonly Comparison[]): (place: { path: string; slug?: string }) => string {
  const paths = new Set(comparisons.map(({ from, to }) => (to ?? from)?.path));
  const [root] = comparisons;
  const isOneDocument = comparisons.filter(({ from, to }) => (to ?? from)?.slug === undefined).length <= 1;
  const isOwn = (path: string) => isOneDocument && (paths.has(path) || path === root?.from?.path);
  return ({ path, slug }) => (slug === undefined ? path : isOwn(path) ? slug : `${path} › ${slug}`);
}
