import { decimalOf, isExactNumber } from "./number";
import { isArray, isObject, type Json } from "./value";

/** The same text for values that JSON Schema calls equal. */
export function identity(value: Json): string {
  if (isArray(value)) return `[${value.map(identity)}]`;
  if (isExactNumber(value)) return decimalOf(value).toString();
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([name, member]) => `${JSON.stringify(name)}:${identity(member)}`);
  return `{${members.sort()}}`;
}

/** A set by JSON Schema's equality. It keeps the first of equal values. */
export class ValueSet<Value extends Json = Json> {
  private readonly texts = new Set<string>();
  private readonly others = new Set<string>();
  readonly values: readonly Value[];

  constructor(values: readonly Value[]) {
    this.values = values.filter((value) => {
      const [set, key] = typeof value === "string" ? [this.texts, value] : [this.others, identity(value)];
      return !set.has(key) && set.add(key);
    });
  }

  has(value: Json): boolean {
    return typeof value === "string" ? this.texts.has(value) : this.others.size > 0 && this.others.has(identity(value));
  }
}

export function distinct<Value extends Json>(values: readonly Value[]): readonly Value[] {
  return new ValueSet(values).values;
}
