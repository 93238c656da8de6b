import type { RegistryRule } from "../rule";

export const unreadableFile: RegistryRule = (_, { source: { problem } }) =>
  problem ? [{ code: "unreadable", at: "", problem }] : [];
