import type { RuleName } from "./catalog";
import type { RegistryRule } from "./rule";
import { brokenReference } from "./rules/broken-reference";
import { duplicateId } from "./rules/duplicate-id";
import { missingDialect } from "./rules/missing-dialect";
import { missingExamples } from "./rules/missing-examples";
import { missingTitle } from "./rules/missing-title";
import { staleTranslation } from "./rules/stale-translation";
import { unknownMetaSchema } from "./rules/unknown-meta-schema";
import { unreadableFile } from "./rules/unreadable-file";
import { unreadableTranslation } from "./rules/unreadable-translation";
import { unusedDefinition } from "./rules/unused-definition";

export const REGISTRY_RULES: readonly (readonly [RuleName, RegistryRule])[] = [
  ["unreadable-file", unreadableFile],
  ["broken-reference", brokenReference],
  ["duplicate-id", duplicateId],
  ["unreadable-translation", unreadableTranslation],
  ["unknown-meta-schema", unknownMetaSchema],
  ["unused-definition", unusedDefinition],
  ["stale-translation", staleTranslation],
  ["missing-dialect", missingDialect],
  ["missing-title", missingTitle],
  ["missing-examples", missingExamples],
];
