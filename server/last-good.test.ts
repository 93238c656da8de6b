import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFolder } from "@/e2e/processes";
import { readFolder } from "@/testing/folders";
import type { Folder } from "./folder/read-folder";
import { readGood, readUnderLastGood } from "./last-good";

const schema = (title: string) => ({ title, type: "object", properties: { a: { $ref: `${title}.json` } } });
const titles = ({ registry }: Folder) =>
  registry.documents.map(({ path, source }) => `${path} ${/"title": "(\w+)"/.exec(source.text)?.[1]}`);

function served() {
  const directory = writeFolder({
    "schemadex.json": { name: "Shop", ignore: ["hidden.json"], collections: { shop: {} } },
    ...Object.fromEntries(["shop/a", "drafts/b", "hidden", "gone"].map((path) => [`${path}.json`, schema("Old")])),
    "Data.json": { password: "secret" },
  });
  return { directory, lastGood: readGood(directory, readFolder(directory)) };
}

test.each([
  '{"ignore": ["hidden.json", "drafts/**", "priv], "collections": {"shop": {}}}',
  '{"ignore": ["hidden.json, "./drafts/"',
  '{"ignor": ["hidden.json", "**/b.json", "private.json"]}',
])("under %s, edits flow, and nothing that it may be meant to hide is published", (config) => {
  const { directory, lastGood } = served();
  const edits = { "shop/a.json": schema("Data"), "drafts/b.json": schema("New"), "private.json": schema("New") };
  writeFolder({ ...edits, "schemadex.json": config }, directory);
  rmSync(join(directory, "gone.json"));
  expect(() => readGood(directory, lastGood.folder, lastGood)).toThrow("schemadex.json");
  const folder = readUnderLastGood(directory, lastGood.folder, lastGood);
  expect([folder.config.name, titles(folder)]).toEqual(["Shop", ["drafts/b Old", "shop/a Data"]]);
  expect(readUnderLastGood(directory, folder, lastGood)).toBe(folder);

  writeFolder({ "schemadex.json": {} }, directory);
  expect(titles(readGood(directory, folder, lastGood).folder)).toEqual(
    expect.arrayContaining(["drafts/b New", "private New"]),
  );
});

test("a configuration that hid files is not taken to be gone for good", () => {
  const { directory, lastGood } = served();
  rmSync(join(directory, "schemadex.json"));
  expect(() => readGood(directory, lastGood.folder, lastGood)).toThrow("is gone");
  expect(titles(readUnderLastGood(directory, lastGood.folder, lastGood))).not.toContain("hidden Old");
});
