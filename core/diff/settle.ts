import { isAtOrBelow } from "../schema/row-path";
import { type Change, isDescriptive, isWording } from "./change";
import { type Comparison, DIRECTIONS, isEquivalent } from "./comparison";

/** Keeps the changes that the verdicts bear out. So however a schema is rewritten, the same data means no change. */
export function settle(comparisons: readonly Comparison[]): Comparison[] {
  const differing = new Set(comparisons.filter((each) => !isEquivalent(each)).map(({ to }) => to?.target));
  return comparisons.map((comparison) => {
    const { from, to } = comparison;
    if (!from || !to) return comparison;
    const isSame = isEquivalent(comparison);
    const isReal = (change: Change) => {
      if (isSame) return isDescriptive(change);
      if (change.kind === "through") return change.target !== to.target && differing.has(change.target);
      return change.kind !== "repeats" && change.kind !== "other";
    };
    const telling = comparison.changes.filter((change) => isReal(change) && !isWording(change));
    const isBroken = DIRECTIONS.some((direction) => comparison[direction].verdict === "breaking");
    const changes = comparison.changes.filter((change) => {
      if (change.kind === "other") return isBroken && telling.length === 0;
      if (change.kind !== "repeats") return isReal(change);
      return telling.some(({ path }) => path !== change.like && isAtOrBelow(path, change.like));
    });
    return { ...comparison, changes };
  });
}
