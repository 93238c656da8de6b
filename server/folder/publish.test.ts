import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFolder } from "@/e2e/processes";
import { readFolder } from "@/testing/folders";
import { folderSource } from "../sources/folder/folder-source";
import { guardPublishing, openToPublish } from "./publish";
import { openFolder } from "./read-folder";

const SCHEMAS = { "s/a.json": { type: "string" } };
const contents = { s: { path: "s" } };
const authentication = [{ type: "apiKey", paths: ["/s"] }];

test.each<[string, Record<string, unknown>]>([
  ["at the top", { "one.json": { contents, authentication } }],
  ["in a collection", { "one.json": { contents: { a: { contents: { s: { path: "s", authentication } } } } } }],
  [
    "in what it extends",
    { "one.json": { contents, extends: ["@self/v1", "base"] }, "base/one.json": { authentication } },
  ],
  [
    "in what it includes",
    { "one.json": { contents: { ...contents, t: { include: "t.json" } } }, "t.json": { path: "t", authentication } },
  ],
  ["perhaps in what it extends", { "one.json": { contents, extends: ["../base.json"] }, "schemadex.json": {} }],
  ["beside a schemadex.json", { "one.json": { contents, authentication }, "schemadex.json": {} }],
  ["in a broken file", { "one.json": '{"authentication": [', "schemadex.json": {} }],
  ["in a folder below", { "registry/one.json": { contents, authentication } }],
])("with authentication %s, a folder is not published, and can still be checked", (_, files) => {
  const directory = writeFolder({ ...SCHEMAS, ...files });
  expect(() => openToPublish(directory, () => undefined)).toThrow("`authentication`");
  expect(openFolder(folderSource(directory)).registry.documents).toHaveLength(1);
});

test.each([
  { contents: { ...contents, authentication: { path: "s" } }, extends: ["@self/v1"] },
  { type: "object", properties: { authentication: { type: "string" } } },
])("a collection or a property may be called authentication: %j", (one) => {
  const { registry } = openToPublish(writeFolder({ ...SCHEMAS, "one.json": one }), () => undefined);
  expect(registry.documents.length).toBeGreaterThan(0);
});

test("a running server publishes nothing while the folder is protected, and says so once", () => {
  const directory = writeFolder({ ...SCHEMAS, "one.json": { contents } });
  const told: string[] = [];
  let folder = openToPublish(directory, (message) => told.push(message));
  const guard = guardPublishing(
    () => folderSource(directory),
    folder,
    (message) => told.push(message),
  );
  const counts = [{ contents, authentication }, { contents, authentication: [] }, { contents }].map((one) => {
    folder = guard(readFolder(writeFolder({ "one.json": one }, directory), folder));
    return folder.registry.documents.length;
  });
  expect(counts).toEqual([0, 0, 1]);
  expect(told).toEqual([expect.stringContaining("asks for `authentication`")]);
});

test("each file that is left out unchecked is named once, with the cause and the way out", () => {
  const directory = writeFolder({ ...SCHEMAS, "key.json": '{"a": 1 "hunter2": 2}', "package.json": { name: "x" } });
  const outside = writeFolder({ "b.json": {}, LICENSE: "" });
  symlinkSync(outside, join(directory, "vendor"));
  symlinkSync(join(outside, "LICENSE"), join(directory, "LICENSE"));
  symlinkSync("gone.json", join(directory, "link.json"));
  const told: string[] = [];
  const folder = openToPublish(directory, (message) => told.push(message));
  writeFolder({ "db.yaml": "type: postgres\nproperties: {password: hunter2}" }, directory);
  guardPublishing(
    () => folderSource(directory),
    folder,
    (message) => told.push(message),
  )(readFolder(directory, folder));
  expect(told).toEqual([
    expect.stringMatching(/^link.json: This could not be opened.*`ignore`/),
    expect.stringMatching(/^vendor: This link leads outside.*`ignore`/),
    expect.stringMatching(/^key.json:1:9: A comma is missing.*`ignore`/),
    expect.stringMatching(/^db.yaml: .*`\$schema`.*`ignore`/),
  ]);
  expect(told.join()).not.toContain("hunter2");
});

test("settings behind a link that leads nowhere are not taken for none", () => {
  const directory = writeFolder({ ...SCHEMAS, "real.json": {} });
  symlinkSync("real.json", join(directory, "schemadex.json"));
  rmSync(join(directory, "real.json"));
  expect(() => openFolder(folderSource(directory))).toThrow("leads nowhere");
});
