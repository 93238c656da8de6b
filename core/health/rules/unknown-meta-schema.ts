import { stringMember } from "../../json/value";
import type { RegistryRule } from "../rule";

export const unknownMetaSchema: RegistryRule = function* (_, { dialectFrom, source, outline }) {
  if (dialectFrom !== "unknown") return;
  const uri = stringMember(source.value, "$schema") ?? "";
  yield { code: "unknown-dialect", at: "/$schema", uri, dialect: outline.root.dialect.name };
};
