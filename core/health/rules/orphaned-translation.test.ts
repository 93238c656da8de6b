import { expect, test } from "vitest";
import { createRegistry } from "../../registry/registry";
import { readSourceFile } from "../../registry/source-file";
import { orphanedTranslations } from "./orphaned-translation";

test("a translation file needs a schema of its name in its folder", () => {
  const files = Object.entries({
    "a.json": '{"type": "string"}',
    "a.i18n.yaml": "nl: {}",
    "moved/a.i18n.yaml": "nl: {}",
    "data.json": '{"name": "A"}',
    "data.i18n.yaml": "nl: {}",
    "schema-about.i18n.json": '{"type": "object"}',
  }).map(([name, text]) => readSourceFile(name, text));
  const orphans = orphanedTranslations(createRegistry(files), files);
  expect(orphans.map(({ name }) => name)).toEqual(["moved/a.i18n.yaml", "data.i18n.yaml"]);
});
