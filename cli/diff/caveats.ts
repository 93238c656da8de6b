import { openApiDialect } from "@/core/dialects/dialects";
import { type Comparison, DIRECTIONS, placeOf } from "@/core/diff/comparison";
import type { SchemaDocument } from "@/core/registry/document";
import { documentClosure } from "@/core/registry/extract";
import { inlineSchemas } from "@/core/registry/openapi";
import type { Registry } from "@/core/registry/registry";
import { splitFragment } from "@/core/registry/uri";
import { firstOf } from "../left-out";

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
  const missing = missingUnder(comparisons, registry);
  return [
    ...apis.map((name) => `In ${name}, only components.schemas was compared, not the operations.`),
    ...(missing.length > 0 ? [`Not found, so a change there doesn't show: ${firstOf(missing)}.`] : []),
    ...(leavesFolder
      ? ["A reference leads out of the folder. To follow it, name a folder that holds it too with --schemas."]
      : []),
  ];
}

/** The addresses that lead nowhere, from the files in which something was found compatible. */
function missingUnder(comparisons: readonly Comparison[], registry: Registry): string[] {
  const reached = new Set<SchemaDocument>();
  for (const each of comparisons) {
    const isCompatible = each.from && DIRECTIONS.some((direction) => each[direction].verdict === "compatible");
    const document = isCompatible && each.to ? registry.document(each.to.path) : undefined;
    if (document && !reached.has(document)) for (const used of documentClosure(registry, document)) reached.add(used);
  }
  const open = [...reached]
    .flatMap((each) => registry.referencesFrom(each))
    .filter(({ to, ignored }) => !to.document && !ignored);
  return [...new Set(open.map(({ text }) => splitFragment(text)[0]))];
}
