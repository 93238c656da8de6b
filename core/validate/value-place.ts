import { appendPointer, step } from "../json/pointer";
import type { Json } from "../json/value";
import { entryOf } from "../memoized";

/** A value with the way to it from the root of the message. */
export class ValuePlace {
  private children: Map<string | number, ValuePlace> | undefined;

  constructor(
    readonly value: Json,
    readonly parent?: ValuePlace,
    readonly key: string | number = "",
  ) {}

  /** Always the same object for one key, so that places can be compared. */
  child(key: string | number): ValuePlace {
    this.children ??= new Map();
    return entryOf(this.children, key, () => new ValuePlace(step(this.value, String(key)) ?? null, this, key));
  }

  get pointer(): string {
    return this.parent ? appendPointer(this.parent.pointer, this.key) : "";
  }

  /** The key of the child of `ancestor` that this is or lies in. */
  keyBelow(ancestor: ValuePlace): string | number | undefined {
    return this.parent === ancestor ? this.key : this.parent?.keyBelow(ancestor);
  }

  get depth(): number {
    return this.parent ? this.parent.depth + 1 : 0;
  }
}
