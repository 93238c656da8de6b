import { expect, test } from "vitest";
import { registryWith, sharedRegistry } from "@/testing/registries";
import { sharedIsAbsent } from "@/testing/shared-material";
import { versionsOf } from "./versions";

test.each([
  [["v1/x", "v2/x", "v10/x"]],
  [["x/v1alpha1", "x/v1beta2", "x/v1", "x/v2"]],
  [["x-1.4", "x-1.10", "x-2.0-rc.1", "x-2.0"]],
  [["x/1-0-2", "x/1-1-0", "x/2-0-0"]],
  [["2024-11-05/schema", "2025-03-26/schema", "2025-11-25/schema"]],
  [["x_v1.schema", "x_v2.schema"]],
  [["v1/iso-8601", "v2/iso-8601"]],
])("%j are versions of one schema, in that order", (paths) => {
  const registry = registryWith(Object.fromEntries([...paths, "other-3"].map((path) => [`${path}.json`, {}])));
  for (const path of paths) expect(versionsOf(registry, path).map((version) => version.path)).toEqual(paths);
  expect(versionsOf(registry, "other-3")).toEqual([]);
});

test("a digit inside a word is no version", () => {
  expect(versionsOf(registryWith({ "ipv4.json": {}, "ipv6.json": {} }), "ipv4")).toEqual([]);
});

const object = (title: string | undefined, ...names: string[]) => ({
  title,
  type: "object",
  properties: Object.fromEntries(names.map((name) => [name, {}])),
});
const problem = (title?: string) => object(title, "status", "detail");

test.each<[string, unknown, string, unknown, boolean]>([
  ["iso-3166", object("Country"), "iso-4217", object("Currency"), false],
  ["iso-3166-1", object("Country"), "iso-3166-2", object("Region"), false],
  ["error-400", problem("Error"), "error-500", problem("Error"), false],
  ["error_400.schema", problem(), "error_500.schema", problem(), false],
  ["errors/400", problem(), "errors/500", problem(), false],
  ["400/body", problem(), "500/body", problem(), false],
  ["step-1", problem("Step 1"), "step-2", problem("Step 2"), false],
  ["part-1", object(undefined, "a"), "part-2", object(undefined, "b"), false],
  ["step-1", object(undefined, "id", "a"), "step-2", object(undefined, "id", "b"), false],
  ["form-1", object("Form", "a"), "form-2", object("Form", "b"), true],
  ["form-1", problem(), "form-2", object(undefined, "status", "detail", "code"), true],
  ["form-2024", problem("Form 2024"), "form-2025", problem("Form 2025"), true],
  ["form-100", object("Form, version 100"), "form-200", object("New form"), true],
  ["form-version-100", {}, "form-version-200", {}, true],
  ["form-1", {}, "form-1.1", {}, true],
  ["form-20240131", {}, "form-20250131", {}, true],
  ["1/form", {}, "2/form", {}, true],
])("%s (%j) and %s (%j) are versions: %s, unless the configuration differs", (older, was, newer, is, expected) => {
  const files = { [`${older}.json`]: was, [`${newer}.json`]: is };
  expect(versionsOf(registryWith(files), older).length > 0).toBe(expected);
  const versions = { [older.replace(/\d(?:[\d-]*\d)?/, "*")]: !expected };
  expect(versionsOf(registryWith(files, { versions }), older).length > 0).toBe(!expected);
});

test.skipIf(sharedIsAbsent)("SchemaStore's numbered schemas are versions", () => {
  const registry = sharedRegistry("corpus/schemastore/schemas");
  const paths = [
    "renovate-39",
    "cryproj.52.schema",
    "pull-request-labeler-4",
    "azure-deviceupdate-update-manifest-4",
    "sarif-2.1.0-rtm.0",
  ];
  expect(paths.map((path) => versionsOf(registry, path).length)).toEqual([5, 4, 2, 2, 7]);
});
