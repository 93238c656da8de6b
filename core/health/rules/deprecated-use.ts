import { member, stringMember } from "../../json/value";
import { EMPTY_SCOPE, followReference } from "../../registry/dynamic-scope";
import { nodeAt } from "../../registry/node";
import { requiredBy } from "../../schema/unit";
import type { DocumentRule } from "../rule";
import type { Spot } from "../spots";

export const deprecatedUse: DocumentRule = function* ({ registry, document, spots }) {
  for (const spot of spots) {
    const { node, schema } = spot;
    const reference = stringMember(schema, "$ref");
    const target = followReference(registry, node, "$ref", EMPTY_SCOPE);
    if (reference !== undefined && target && !isWithinDeprecated(spot)) {
      const file = target.document === document ? undefined : nodeAt(target.document, "");
      if ([target, file].some((each) => member(each?.value, "deprecated") === true)) {
        yield { code: "deprecated-target", at: `${node.pointer}/$ref`, reference };
      }
    }
    for (const [index, property] of requiredBy(spot.unit).entries()) {
      if (member(member(schema.properties, property), "deprecated") !== true || isWithinDeprecated(spot)) continue;
      yield { code: "deprecated-required", at: `${node.pointer}/required/${index}`, property };
    }
  }
};

/** What is on its way out itself may use the same. */
function isWithinDeprecated({ schema, parent }: Spot): boolean {
  return schema.deprecated === true || (parent !== undefined && isWithinDeprecated(parent));
}
