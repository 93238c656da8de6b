import type { Fault, Fix } from "../../explain/fault";
import type { Notice } from "../notice";
import type { MessageReport, Problem } from "../report";

/** A problem that has a pointer into the message, and no place in the text yet. */
export interface Remark extends Pick<Problem, "fault" | "instanceLocation" | "row" | "tool"> {
  /** `opening` is short: the key, or else the first character. */
  readonly mark: "key" | "value" | "opening";
  readonly fix?: Fix;
}

export interface Outcome {
  readonly valid: boolean | null;
  readonly errors: readonly Remark[];
  readonly warnings: readonly Remark[];
}

/** An outcome, with the schema that gave it and how that was found. */
export interface TargetOutcome extends Outcome, Pick<MessageReport, "reason" | "runnersUp" | "versions"> {
  readonly target?: string;
}

export const VALID: Outcome = { valid: true, errors: [], warnings: [] };

export function remark(fault: Notice, instanceLocation = "", fix?: Fix): Remark {
  return { fault, instanceLocation, mark: instanceLocation ? "value" : "opening", fix };
}

export const failure = (error: Remark): Outcome => ({ ...VALID, valid: false, errors: [error] });
export const noVerdict = (error: Remark): Outcome => ({ ...VALID, valid: null, errors: [error] });
export const warning = (each: Remark): Outcome => ({ ...VALID, warnings: [each] });

const ABOUT_ABSENCE = new Set<Fault["code"]>(["required", "required-choice", "dependentRequired", "accepts-anything"]);

/** A fault in the part of the message at `at`. `target` is the schema whose table has its row. */
export function remarkOn(fault: Fault, at: string, target: string | undefined): Remark {
  const instanceLocation = at + fault.instanceLocation;
  return {
    fault: { ...fault, instanceLocation },
    instanceLocation,
    mark: ABOUT_ABSENCE.has(fault.code) ? "opening" : fault.mark,
    row: target === undefined ? undefined : { target, path: fault.row },
    fix: fault.fix && { ...fault.fix, pointer: at + fault.fix.pointer },
  };
}

/** All of several checks on one message. An envelope and its content can find the same fault, which counts once. */
export function combined(...outcomes: readonly Outcome[]): Outcome {
  const verdicts = outcomes.map(({ valid }) => valid);
  const key = ({ fault, instanceLocation }: Remark) =>
    `${fault.code} ${"property" in fault ? fault.property : ""} ${instanceLocation}`;
  const merge = (lists: readonly (readonly Remark[])[]) => {
    const seen = new Set<string>();
    return lists.flatMap((list) => {
      const fresh = list.filter((each) => !seen.has(key(each)));
      for (const each of fresh) seen.add(key(each));
      return fresh;
    });
  };
  return {
    valid: verdicts.includes(false) ? false : verdicts.includes(null) ? null : true,
    errors: merge(outcomes.map(({ errors }) => errors)),
    warnings: merge(outcomes.map(({ warnings }) => warnings)),
  };
}
