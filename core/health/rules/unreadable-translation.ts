import type { RegistryRule } from "../rule";

export const unreadableTranslation: RegistryRule = (_, { translation }) =>
  translation?.problem ? [{ code: "unreadable", at: "", inTranslation: "", problem: translation.problem }] : [];
