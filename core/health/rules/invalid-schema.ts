import { metaSchemaFaults } from "../../explain/meta-schema";
import type { DocumentRule } from "../rule";

export const invalidSchema: DocumentRule = function* ({ registry, document }) {
  for (const fault of metaSchemaFaults(registry, document)) {
    yield { code: "meta-schema", at: fault.instanceLocation, fault };
  }
};
