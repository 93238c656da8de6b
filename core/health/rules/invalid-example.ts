import { isArray, type Json } from "../../json/value";
import { rejection } from "../rejection";
import type { DocumentRule } from "../rule";

export const invalidExample: DocumentRule = function* ({ registry, subschemas, evaluating }) {
  for (const { node, json } of subschemas) {
    const { examples, example } = json;
    const written = isArray(examples) ? examples.map((value, i): [string, Json] => [`examples/${i}`, value]) : [];
    if (example !== undefined) written.push(["example", example]);
    for (const [place, value] of written) {
      const at = `${node.pointer}/${place}`;
      evaluating(at);
      const fault = rejection(registry, node, value);
      if (fault) yield { code: "example", at, fault, proof: { value, schema: node.pointer } };
    }
  }
};
