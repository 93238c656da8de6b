import { isTranslation } from "../../registry/entries";
import type { Registry } from "../../registry/registry";
import type { SourceFile } from "../../registry/source-file";

/** The translation files that belong to no schema. */
export function orphanedTranslations({ documents }: Registry, files: readonly SourceFile[]): SourceFile[] {
  const attached = new Set(documents.map(({ translation }) => translation));
  return files.filter((file) => !attached.has(file) && isTranslation(file));
}
