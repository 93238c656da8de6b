import { KEYWORDS } from "../dialects/keywords";
import { subschemaForm } from "../dialects/walk";
import { pointerTokens, step, valueAt } from "../json/pointer";
import type { Reference } from "../registry/link";
import { itemsPath, mapValuesPath, propertyPath, tuplePath } from "../schema/row-path";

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
    field = { path: pathBelow(field.path, keyword, key), keyword };
  }
  return field;
}

function pathBelow(path: string, keyword: string, key: string | undefined): string {
  const { judges, type } = KEYWORDS.get(keyword) ?? {};
  if (judges !== "part" || keyword === "propertyNames") return path;
  if (type === "array") return key === undefined ? itemsPath(path) : tuplePath(path, Number(key));
  return keyword === "properties" && key !== undefined ? propertyPath(path, key) : mapValuesPath(path);
}
