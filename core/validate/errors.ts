import type { Applied } from "./applied";
import { Explainer } from "./explain";
import type { Fault } from "./fault";
import type { Place } from "./place";
import { rootCauses } from "./root-causes";
import { withinStack } from "./run";
import { toFault } from "./to-fault";

/** Why the value at `place` is invalid: always at least one fault. */
export function errorsOf(applied: Applied, place: Place): Fault[] {
  const unit = applied.root;
  const faults = withinStack(() =>
    rootCauses(new Explainer(applied).explain(unit, place)).map((failure) => toFault(failure, applied)),
  );
  return faults?.length ? faults : [toFault({ cause: { code: "mismatch" }, place, unit }, applied)];
}
