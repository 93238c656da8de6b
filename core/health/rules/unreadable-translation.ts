import { withoutContent } from "../../registry/recognise";
import type { SourceFile } from "../../registry/source-file";
import type { Hit } from "../finding";
import type { RegistryRule } from "../rule";

export const unreadableTranslation: RegistryRule = (_, { translation }) =>
  translation ? translationProblems(translation) : [];

/** Only its name says that the file is a translation, so nothing in it is quoted. */
export function translationProblems({ problem }: SourceFile): Hit[] {
  return problem ? [{ code: "unreadable", at: "", inTranslation: "", problem: withoutContent(problem) }] : [];
}
