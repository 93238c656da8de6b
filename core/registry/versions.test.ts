import { expect, test } from "vitest";
import { registryWith } from "@/testing/registries";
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
