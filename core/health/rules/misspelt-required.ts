import { member } from "../../json/value";
import { inPlaceSchemas, propertyNames, requiredBy } from "../../schema/unit";
import { nearest } from "../../validate/suggest";
import { relativesOf } from "../conjuncts";
import type { DocumentRule } from "../rule";
import { sameValueSpots } from "../spots";

export const misspeltRequired: DocumentRule = function* ({ spots, evaluating }) {
  let inDocument: Set<string> | undefined;
  for (const spot of spots) {
    const { node, schema } = spot;
    const required = requiredBy(spot.unit);
    if (required.every((name) => member(schema.properties, name) !== undefined)) continue;
    evaluating(`${node.pointer}/required`);
    const outermost = sameValueSpots(spot).at(-1) ?? spot;
    const relatives = relativesOf(outermost.unit, (unit) => [...inPlaceSchemas(unit), unit.rules.condition?.test]);
    const declared = new Set(relatives.flatMap(({ rules }) => [...rules.properties.keys()]));
    const patterns = relatives.flatMap(({ rules }) => rules.patternProperties.map(([{ expression }]) => expression));
    const candidates = [...declared].filter((name) => !required.includes(name));
    for (const [index, written] of required.entries()) {
      if (declared.has(written) || patterns.some((pattern) => pattern.test(written))) continue;
      const suggestion = nearest(written, candidates, { sure: true });
      if (suggestion === undefined) continue;
      // A name that is declared elsewhere in the file may come from a schema that this one is combined with.
      inDocument ??= new Set(spots.flatMap((each) => propertyNames(each.unit)));
      if (inDocument.has(written) && spot.unit.rules.properties.size === 0) continue;
      yield { code: "required-typo", at: `${node.pointer}/required/${index}`, written, suggestion };
    }
  }
};
