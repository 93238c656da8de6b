import * as z from "zod";
import type { SchemaDocument } from "@/core/registry/document";
import type { SchemaNode } from "@/core/registry/node";
import { targetReadings } from "@/core/registry/target";
import { apiText } from "@/i18n/api";
import { Refusal, type Scope, subschemaOf } from "../api/route";
import { documentAt } from "../locate";

/** An argument that a refusal may quote, and so has to be bounded too. */
export const name = z.string().max(4096);

export const target = name.describe(
  "A schema's path, with a JSON Pointer for a part of it: `shop/order` or `shop/order#/$defs/Line`. Its `$id` works too.",
);

/** The place that a target names, also in a file that can't be read. */
export function placeAt(scope: Scope, text: string): { document: SchemaDocument; pointer: string } {
  const { registry } = scope.site;
  for (const { path, pointer } of targetReadings(text)) {
    const [identified] = registry.resourcesAt(path).filter(({ document }) => !document.builtIn);
    const document = documentAt(registry, path) ?? identified?.document;
    if (!document) continue;
    const whole = (identified?.resource.pointer ?? "") + pointer;
    return whole ? subschemaOf(scope, document, whole) : { document, pointer: "" };
  }
  throw new Refusal(404, apiText(scope.locale).noSchema(text));
}

export function schemaAt(scope: Scope, text: string): SchemaNode {
  const { document, pointer } = placeAt(scope, text);
  return subschemaOf(scope, document, pointer);
}
