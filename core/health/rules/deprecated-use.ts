import { stringMember } from "../../json/value";
import { EMPTY_SCOPE, followReference } from "../../registry/dynamic-scope";
import { nodeAt } from "../../registry/node";
import { requiredBy } from "../../schema/schema";
import { readerOf } from "../../schema/schema-reader";
import type { DocumentRule } from "../rule";
import type { Subschema } from "../subschemas";

export const deprecatedUse: DocumentRule = function* ({ registry, document, subschemas }) {
  for (const subschema of subschemas) {
    const { node, json, schema } = subschema;
    const reference = stringMember(json, "$ref");
    const target = followReference(registry, node, "$ref", EMPTY_SCOPE);
    if (reference !== undefined && target && !isWithinDeprecated(subschema)) {
      const file = target.document === document ? undefined : nodeAt(target.document, "");
      if ([target, file].some((each) => each && readerOf(registry).schema(each).annotations.deprecated)) {
        yield { code: "deprecated-target", at: `${node.pointer}/$ref`, reference };
      }
    }
    for (const [index, property] of requiredBy(schema).entries()) {
      if (!schema.rules.properties.get(property)?.annotations.deprecated || isWithinDeprecated(subschema)) continue;
      yield { code: "deprecated-required", at: `${node.pointer}/required/${index}`, property };
    }
  }
};

/** What is on its way out itself may use the same. */
function isWithinDeprecated({ schema, parent }: Subschema): boolean {
  return schema.annotations.deprecated || (parent !== undefined && isWithinDeprecated(parent));
}
