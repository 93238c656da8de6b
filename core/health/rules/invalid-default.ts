import { rejection } from "../rejection";
import type { DocumentRule } from "../rule";

export const invalidDefault: DocumentRule = function* ({ registry, subschemas, evaluating }) {
  for (const { node, json } of subschemas) {
    if (json.default === undefined) continue;
    const at = `${node.pointer}/default`;
    evaluating(at);
    const fault = rejection(registry, node, json.default);
    if (fault) yield { code: "default", at, fault };
  }
};
