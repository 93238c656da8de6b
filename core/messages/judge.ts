import { valueAt } from "../json/pointer";
import type { Json } from "../json/value";
import { type Library, openTarget } from "../library/library";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import type { ValidateOptions } from "../validate/options";
import { validateValue } from "../validate/validate";
import { noVerdict, type Outcome, remark, remarkOn } from "./outcome";

export interface Schema {
  readonly registry: Registry;
  readonly node: SchemaNode;
  /** Absent for a schema that has no page. */
  readonly target?: string;
}

/** Everything that evaluates a schema goes through a judge, so that a message past its time can be given another. */
export interface Judge {
  open(target: string): Promise<Schema | undefined>;
  /** Checks the part of `message` at the pointer `at`; `{}` where that is absent. */
  check(schema: Schema, message: Json, at?: string): Promise<Outcome>;
}

export function createJudge(library: Library, options: ValidateOptions): Judge {
  return {
    async open(target) {
      const opened = await openTarget(library, target);
      return opened?.node && { registry: opened.registry, node: opened.node, target };
    },
    async check({ registry, node, target }, message, at = "") {
      const part = valueAt(message, at);
      const value = part === undefined ? {} : part;
      const { valid, errors, warnings, stoppedAt } = await validateValue(registry, node, value, options);
      const more = stoppedAt === undefined ? [] : [remark({ code: "too-many-errors", limit: stoppedAt })];
      return {
        valid,
        errors: errors.map((fault) => remarkOn(fault, at, target)),
        warnings: [...more, ...warnings.map((fault) => remarkOn(fault, at, target))],
      };
    },
  };
}

/** For a message that ran out of time: it evaluates nothing, and remembers the schemas that it was asked about. */
export function abstainingJudge({ open }: Judge, asked: Schema[]): Judge {
  return {
    open,
    async check(schema) {
      asked.push(schema);
      return noVerdict(remark({ code: "not-checked" }));
    },
  };
}
