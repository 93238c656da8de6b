import { withinStack } from "../within-stack";
import type { Applied } from "./applied";
import { Explainer, MOST_FAULTS } from "./explain";
import type { Fault } from "./fault";
import type { Place } from "./place";
import { rootCauses } from "./root-causes";
import { toFault } from "./to-fault";

/** Why the value at `place` is invalid: always at least one fault. `onLimit` hears that there may be more. */
export function errorsOf(applied: Applied, place: Place, onLimit?: () => void): Fault[] {
  const unit = applied.root;
  const faults = withinStack(() => {
    const failures = new Explainer(applied).explain(unit, place);
    if (failures.length >= MOST_FAULTS) onLimit?.();
    return rootCauses(failures).map((failure) => toFault(failure, applied));
  });
  return faults?.length ? faults : [toFault({ cause: { code: "mismatch" }, place, unit }, applied)];
}
