import type { RuleName } from "./catalog";
import type { DocumentRule } from "./rule";
import { closedMember } from "./rules/closed-member";
import { deprecatedUse } from "./rules/deprecated-use";
import { duplicateAnchor } from "./rules/duplicate-anchor";
import { duplicateKey } from "./rules/duplicate-key";
import { ignoredKeyword } from "./rules/ignored-keyword";
import { impossibleValue } from "./rules/impossible-value";
import { invalidDefault } from "./rules/invalid-default";
import { invalidExample } from "./rules/invalid-example";
import { invalidPattern } from "./rules/invalid-pattern";
import { invalidSchema } from "./rules/invalid-schema";
import { missingDescription } from "./rules/missing-description";
import { misspeltKeyword } from "./rules/misspelt-keyword";
import { misspeltRequired } from "./rules/misspelt-required";
import { overlappingBranches } from "./rules/overlapping-branches";
import { referenceLoop } from "./rules/reference-loop";
import { slowPattern } from "./rules/slow-pattern";
import { unknownFormat } from "./rules/unknown-format";
import { unsatisfiable } from "./rules/unsatisfiable";
import { untranslated } from "./rules/untranslated";

export const DOCUMENT_RULES: readonly (readonly [RuleName, DocumentRule])[] = [
  ["invalid-schema", invalidSchema],
  ["reference-loop", referenceLoop],
  ["duplicate-anchor", duplicateAnchor],
  ["duplicate-key", duplicateKey],
  ["invalid-pattern", invalidPattern],
  ["unsatisfiable", unsatisfiable],
  ["closed-member", closedMember],
  ["invalid-example", invalidExample],
  ["overlapping-branches", overlappingBranches],
  ["ignored-keyword", ignoredKeyword],
  ["misspelt-keyword", misspeltKeyword],
  ["misspelt-required", misspeltRequired],
  ["impossible-value", impossibleValue],
  ["slow-pattern", slowPattern],
  ["invalid-default", invalidDefault],
  ["unknown-format", unknownFormat],
  ["deprecated-use", deprecatedUse],
  ["missing-description", missingDescription],
  ["untranslated", untranslated],
];
