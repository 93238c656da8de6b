import { subschemaForm } from "../dialects/walk";
import { pointerTokens, step, valueAt } from "../json/pointer";
import type { Reference } from "../registry/link";
import { pathUnder } from "../schema/keyword-path";

export interface Field {
  /** A row path. Empty where the reference applies to the schema as a whole. */
  readonly path: string;
  /** The innermost keyword that holds the reference, such as `allOf`. */
  readonly keyword: string;
}

/** The field that a reference describes, seen from the schema at `start`, which holds it. */
export function fieldOf(reference: Reference, start: string): Field {
  const tokens = pointerTokens(reference.pointer.slice(start.length)).values();
  let value = valueAt(reference.document.source.value, start);
  let field: Field = { path: "", keyword: reference.keyword };
  for (const keyword of tokens) {
    value = step(value, keyword);
    const key = subschemaForm(keyword, value) === "many" ? tokens.next().value : undefined;
    if (key !== undefined) value = step(value, key);
    field = { path: pathUnder(field.path, keyword, key), keyword };
  }
  return field;
}
