import { nearest } from "../../suggest";
import { FORMAT_NAMES } from "../../validate/formats";
import type { DocumentRule } from "../rule";
import { declaredTypes } from "../subschemas";

/** OpenAPI's own, and those by which editors choose a colour picker. They describe, and nobody expects a check. */
const DESCRIPTIVE = new Set(["byte", "binary", "password", "int32", "int64", "float", "double", "color", "color-hex"]);

export const unknownFormat: DocumentRule = function* ({ subschemas }) {
  const found = new Map<string, { at: string; uses: number }>();
  for (const { node, schema } of subschemas) {
    const { format } = schema.rules;
    if (format === undefined || FORMAT_NAMES.includes(format) || DESCRIPTIVE.has(format)) continue;
    // On a number, a format such as `uint16` tells a code generator which type to use.
    if (format.startsWith("x-") || declaredTypes(schema)?.includes("string") === false) continue;
    const first = found.get(format) ?? { at: `${node.pointer}/format`, uses: 0 };
    found.set(format, { ...first, uses: first.uses + 1 });
  }
  for (const [format, { at, uses }] of found) {
    const suggestion = format === "guid" ? "uuid" : nearest(format, FORMAT_NAMES);
    yield { code: "format", at, format, uses, suggestion };
  }
};
