import { KEYWORDS } from "../dialects/keywords";
import { itemsPath, mapValuesPath, propertyPath, tuplePath } from "./row-path";

/** The row path of what a subschema under `keyword` judges, where the schema around it judges `path`. */
export function pathUnder(path: string, keyword: string, key: string | undefined): string {
  const { judges, type } = KEYWORDS.get(keyword) ?? {};
  if (judges !== "part" || keyword === "propertyNames") return path;
  if (type === "array") return key === undefined ? itemsPath(path) : tuplePath(path, Number(key));
  return keyword === "properties" && key !== undefined ? propertyPath(path, key) : mapValuesPath(path);
}
