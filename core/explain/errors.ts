import type { Applied } from "../validate/applied";
import type { ValuePlace } from "../validate/value-place";
import { withinStack } from "../within-stack";
import { Explainer, MOST_FAULTS } from "./explain";
import type { Fault } from "./fault";
import { rootCauses } from "./root-causes";
import { toFault } from "./to-fault";

/** Why the value at `place` is invalid: always at least one fault. `onLimit` hears that there may be more. */
export function errorsOf(applied: Applied, place: ValuePlace, onLimit?: () => void): Fault[] {
  const schema = applied.root;
  const faults = withinStack(() => {
    const candidates = new Explainer(applied).explain(schema, place);
    if (candidates.length >= MOST_FAULTS) onLimit?.();
    return rootCauses(candidates).map((candidate) => toFault(candidate, applied));
  });
  return faults?.length ? faults : [toFault({ cause: { code: "mismatch" }, place, schema }, applied)];
}
