import { codeOf } from "./fault";
import type { MessageReport, PlacedFault, Report } from "./report";

/** Of errors, and again of warnings, so that a flood of warnings hides no error. */
const MOST_DETAILED = 2000;
/** A pointer is as long as the message's names, so a problem counts once more for each stretch of this length. */
const POINTER_LENGTH = 250;
const MOST_EXPLAINED = 10_000;

/** Keeps a report on a long log small: the first problems keep their details, and the others their codes. */
export function detailBudget() {
  const room = { errors: MOST_DETAILED, warnings: MOST_DETAILED };
  const left = { errors: 0, warnings: 0 };
  let seen = 0;
  return {
    fit(message: MessageReport): MessageReport {
      const codes = new Set<string>();
      const fits = (kind: keyof typeof room) => (fault: PlacedFault) => {
        const hasRoom = room[kind] > 0;
        room[kind] -= 1 + Math.floor(fault.instanceLocation.length / POINTER_LENGTH);
        if (!hasRoom) {
          left[kind]++;
          codes.add(codeOf(fault));
        }
        return hasRoom;
      };
      return {
        ...message,
        errors: message.errors.filter(fits("errors")),
        warnings: message.warnings.filter(fits("warnings")),
        omitted: codes.size > 0 ? [...codes] : undefined,
        ...(++seen > MOST_EXPLAINED && { reason: undefined, runnersUp: undefined }),
      };
    },
    omitted: (): Report["omitted"] => (left.errors + left.warnings > 0 ? left : undefined),
  };
}
