import { stringMember } from "../../json/value";
import { decodeOnce, splitFragment } from "../../registry/uri";
import type { DocumentRule } from "../rule";

export const duplicateAnchor: DocumentRule = function* ({ subschemas }) {
  for (const { node, json } of subschemas) {
    const { dialect, anchors } = node.resource;
    for (const keyword of dialect.anchorsInId ? [dialect.idKeyword] : ["$anchor", "$dynamicAnchor"]) {
      const written = stringMember(json, keyword);
      if (written === undefined) continue;
      const anchor = dialect.anchorsInId ? decodeOnce(splitFragment(written)[1]) : written;
      const first = anchors.get(anchor);
      // Generators write a schema's own pointer as its identifier. A reference reads that as a pointer, not as a name.
      if (first === undefined || first === node.pointer || !anchor || anchor.startsWith("/")) continue;
      yield { code: "shared-anchor", at: `${node.pointer}/${keyword}`, anchor, first };
    }
  }
};
