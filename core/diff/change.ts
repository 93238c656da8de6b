import type { JsonType } from "../json/value";
import type { Fact, Flag, Label, Note, Row, Rule } from "../table/model";

export interface Typed {
  /** Empty where any type will do, or `forbidden`. */
  readonly types: readonly JsonType[];
  readonly forbidden: boolean;
}

/** A line in the table's details. */
export type Detail = { readonly fact: Fact } | { readonly note: Note } | { readonly rule: Rule };

/** What became of one row. */
export type Difference =
  | ({ readonly kind: "added" | "removed"; readonly required: Row["required"] } & Typed)
  | { readonly kind: "variant-added" | "variant-removed"; readonly label: Label }
  | { readonly kind: "union"; readonly after: "oneOf" | "anyOf" }
  | { readonly kind: "type"; readonly before: Typed; readonly after: Typed }
  | { readonly kind: "required"; readonly before: Row["required"]; readonly after: Row["required"] }
  | { readonly kind: "values"; readonly added: readonly string[]; readonly removed: readonly string[] }
  /** An `annotation` is a detail that needn't play a part in validation, such as a default. */
  | { readonly kind: "constraint" | "annotation"; readonly before?: Detail; readonly after?: Detail }
  | { readonly kind: "flag"; readonly flag: Flag; readonly after: boolean }
  | { readonly kind: "title" | "description" | "examples"; readonly before?: string; readonly after?: string }
  /** Both versions refer to a schema that has a comparison of its own, whose `to` is `target`. */
  | { readonly kind: "through"; readonly target: string; readonly name: string }
  /** It has the same schemas as the row at `like`, below which the changes are listed. */
  | { readonly kind: "repeats"; readonly like: string }
  /** References that lead nowhere in one version only. What lies behind them is not known, so no more is listed. */
  | { readonly kind: "reference"; readonly before: readonly string[]; readonly after: readonly string[] }
  /** A part of the file that is no schema, such as an operation. */
  | { readonly kind: "uncompared"; readonly part: string; readonly status: "added" | "removed" | "changed" }
  /** The versions accept different data, though their tables are alike. */
  | { readonly kind: "other"; readonly dialects?: readonly [before: string, after: string] }
  | { readonly kind: "truncated" };

export interface Where {
  /** A row path. Items and map values have one too: `tags[]`, `labels.*`. */
  readonly path: string;
  /** The variants that it lies in, outermost first. */
  readonly variants: readonly Label[];
}

export type Change = Where & Difference;

/** Whether only the documentation is different. */
export function isWording({ kind }: Pick<Change, "kind">): boolean {
  return kind === "title" || kind === "description" || kind === "examples";
}

/** Whether it can be real between versions that accept the same data. */
export function isDescriptive(change: Change): boolean {
  return isWording(change) || ["annotation", "flag", "added", "removed"].includes(change.kind);
}
