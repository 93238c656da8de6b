import { isObject } from "../../json/value";
import type { RegistryRule } from "../rule";

export const missingDialect: RegistryRule = (_, { dialectFrom, source, outline }) =>
  dialectFrom === "default" && isObject(source.value)
    ? [{ code: "no-dialect", at: "", dialect: outline.root.dialect.name }]
    : [];
