import { rejection } from "../rejection";
import type { DocumentRule } from "../rule";

export const invalidDefault: DocumentRule = function* ({ registry, spots, evaluating }) {
  for (const { node, schema } of spots) {
    if (schema.default === undefined) continue;
    const at = `${node.pointer}/default`;
    evaluating(at);
    const fault = rejection(registry, node, schema.default);
    if (fault) yield { code: "default", at, fault };
  }
};
