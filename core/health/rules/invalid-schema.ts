import { metaSchemaFaults } from "../../validate/meta-schema";
import type { DocumentRule } from "../rule";

export const invalidSchema: DocumentRule = async function* ({ registry, document }) {
  for (const fault of await metaSchemaFaults(registry, document)) {
    yield { code: "meta-schema", at: fault.instanceLocation, fault };
  }
};
