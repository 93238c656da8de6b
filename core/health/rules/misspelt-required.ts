import { unitOf } from "../../examples/witness";
import { member } from "../../json/value";
import { propertyNames } from "../../registry/node";
import { nearest } from "../../validate/suggest";
import type { Rules, Unit } from "../../validate/unit";
import { relativesOf } from "../conjuncts";
import type { DocumentRule } from "../rule";
import { requiredNames, sameValueSpots } from "../spots";

export const misspeltRequired: DocumentRule = async function* ({ registry, spots, evaluating }) {
  let inDocument: Set<string> | undefined;
  for (const spot of spots) {
    const { node, schema } = spot;
    const required = requiredNames(node);
    if (required.every((name) => member(schema.properties, name) !== undefined)) continue;
    evaluating(`${node.pointer}/required`);
    const outermost = sameValueSpots(spot).at(-1) ?? spot;
    const relatives = relativesOf(await unitOf({ registry, node: outermost.node }), ofSameValue);
    const declared = new Set(relatives.flatMap(({ rules }) => [...rules.properties.keys()]));
    const patterns = relatives.flatMap(({ rules }) => rules.patternProperties.map(([{ expression }]) => expression));
    const candidates = [...declared].filter((name) => !required.includes(name));
    for (const [index, written] of required.entries()) {
      if (declared.has(written) || patterns.some((pattern) => pattern.test(written))) continue;
      const suggestion = nearest(written, candidates, { sure: true });
      if (suggestion === undefined) continue;
      // A name that is declared elsewhere in the file may come from a schema that this one is combined with.
      inDocument ??= new Set(spots.flatMap((each) => propertyNames(each.node)));
      if (inDocument.has(written) && propertyNames(node).length === 0) continue;
      yield { code: "required-typo", at: `${node.pointer}/required/${index}`, written, suggestion };
    }
  }
};

function ofSameValue(rules: Rules): (Unit | undefined)[] {
  const { references, allOf, anyOf, oneOf, condition, dependentSchemas } = rules;
  const conditional = [condition?.test, condition?.met, condition?.unmet, ...dependentSchemas.values()];
  return [...references, ...allOf, ...anyOf, ...oneOf, ...conditional];
}
