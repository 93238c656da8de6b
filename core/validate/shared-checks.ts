import Big from "big.js";
import { isArray, isObject, type Json } from "../json/value";
import type { Run } from "./run";
import type { Assertion, Unit } from "./unit";

export type Check = (value: Json, run: Run) => boolean;

/** The assertions that both engines get from us, because each has its own idea of them. */
export function sharedCheck(assertion: Assertion, unit: Unit): Check | undefined {
  switch (assertion.keyword) {
    case "false":
      return () => false;
    case "multipleOf":
      return (value) => typeof value !== "number" || isMultiple(value, assertion.limit);
    case "pattern":
      return (value) => typeof value !== "string" || assertion.pattern.expression.test(value);
    case "format":
      return (value, run) => typeof value !== "string" || run.hasFormat(value, assertion.format);
    case "obstacle":
      return (value, run) => !isInTheWay(assertion.type, value) || run.giveUp(assertion.obstacle, unit);
    default:
      return undefined;
  }
}

export function isInTheWay(type: "string" | "object" | undefined, value: Json): boolean {
  if (type === "object") return isObject(value) && Object.keys(value).length > 0;
  return type === undefined || typeof value === "string";
}

export function isMultiple(value: number, divisor: number): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(divisor)) return value % divisor === 0;
  return Number.isFinite(value) && new Big(value).mod(divisor).eq(0);
}

/** The same text for values that JSON Schema calls equal. */
export function identity(value: Json): string {
  if (isArray(value)) return `[${value.map(identity)}]`;
  if (!isObject(value)) return typeof value === "string" ? JSON.stringify(value) : String(value);
  const members = Object.entries(value).map(([name, member]) => `${JSON.stringify(name)}:${identity(member)}`);
  return `{${members.sort()}}`;
}
