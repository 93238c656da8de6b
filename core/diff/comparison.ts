import type { Doubt } from "../examples/outcome";
import type { Change } from "./change";
import type { Side } from "./compatibility";

export const DIRECTIONS = ["backward", "forward"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** A side as it is reported. Besides reasoning, a file and the clock can leave it open. */
export type Verdict =
  | Side
  | {
      readonly verdict: "unknown";
      readonly reason: { readonly cause: "unreadable" | "time"; readonly detail?: string };
    };

export type Reason = Doubt | Extract<Verdict, { verdict: "unknown" }>["reason"];

/** A root or a definition, with what it takes to link to its page. */
export interface Named {
  readonly target: string;
  readonly path: string;
  readonly slug?: string;
}

/** A schema that uses the changed one. */
export interface Reached extends Named {
  readonly direct: boolean;
  /** The version that it uses. */
  readonly uses: "old" | "new";
}

export interface Comparison extends Record<Direction, Verdict> {
  /** Null for a schema that was added. */
  readonly from: Named | null;
  /** Null for a schema that was removed. */
  readonly to: Named | null;
  readonly changes: readonly Change[];
  /** Nearest first. */
  readonly impact: readonly Reached[];
  readonly impactTruncated?: true;
}

/** Where it stands now, or stood before it was removed. */
export function placeOf({ from, to }: Comparison): Named {
  return to ?? from ?? { target: "", path: "" };
}

export function targetOfComparison(comparison: Comparison): string {
  return placeOf(comparison).target;
}

export const COMPATIBLE = { verdict: "compatible" } as const;

export function isEquivalent({ backward, forward }: Record<Direction, Verdict>): boolean {
  return backward.verdict === "compatible" && forward.verdict === "compatible";
}

export type Status = "added" | "removed" | "changed" | "unchanged";

export function statusOf(comparison: Comparison): Status {
  if (!comparison.from) return "added";
  if (!comparison.to) return "removed";
  return comparison.changes.length === 0 && isEquivalent(comparison) ? "unchanged" : "changed";
}

/** From worst to best. */
export const GRADES = ["breaking", "unknown", "mild", "compatible"] as const;
export type Grade = (typeof GRADES)[number];

export function gradeOf(side: Verdict): Grade {
  return side.verdict === "breaking" && side.mild ? "mild" : side.verdict;
}

/** How many comparisons have each grade in one direction, and the worst of them. */
export function tally(comparisons: readonly Comparison[], direction: Direction) {
  const count = (grade: Grade) => comparisons.filter((each) => gradeOf(each[direction]) === grade).length;
  return { count, worst: GRADES.find(count) ?? "compatible" };
}
