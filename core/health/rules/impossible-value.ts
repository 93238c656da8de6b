import { writeJson } from "../../json/write";
import { excerptOf } from "../finding";
import { misfitsOf } from "../listed-values";
import type { DocumentRule } from "../rule";

export const impossibleValue: DocumentRule = function* ({ spots }) {
  for (const { node, unit } of spots) {
    const misfits = misfitsOf(unit);
    if (!misfits || misfits.all) continue;
    const values = excerptOf(misfits.values.map((value) => writeJson(value)));
    yield { code: "value-against-type", at: `${node.pointer}/enum`, values, types: misfits.types };
  }
};
