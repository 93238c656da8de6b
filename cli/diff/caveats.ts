import { openApiDialect } from "@/core/dialects/dialects";
import { type Comparison, DIRECTIONS, placeOf } from "@/core/diff/comparison";
import { inlineSchemas } from "@/core/registry/openapi";
import type { Registry } from "@/core/registry/registry";

/** What a reader might wrongly take the results to cover. `registry` is that of the new version. */
export function caveats(comparisons: readonly Comparison[], registry: Registry): string[] {
  const apis = [...new Set(comparisons.map((each) => placeOf(each).path))].flatMap((path) => {
    const source = registry.document(path)?.source;
    return source?.value && openApiDialect(source.value) && !inlineSchemas(source.value).next().done ? source.name : [];
  });
  const leavesFolder = comparisons
    .flatMap((each) => DIRECTIONS.map((direction) => each[direction]))
    .some(
      (side) =>
        side.verdict === "unknown" && side.reason.cause === "reference" && side.reason.detail?.startsWith("../"),
    );
  return [
    ...apis.map((name) => `In ${name}, only components.schemas was compared, not the operations.`),
    ...(leavesFolder
      ? ["A reference leads out of the folder. To follow it, name a folder that holds it too with --schemas."]
      : []),
  ];
}
