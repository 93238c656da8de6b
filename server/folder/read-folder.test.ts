import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFolder } from "@/e2e/processes";
import { folderSource } from "@/server/sources/folder/folder-source";
import { readFolder } from "@/testing/folders";
import { openFolder } from "./read-folder";

const SCHEMA = '{"title": "Café", "type": "string"}';
const pathsIn = (directory: string) => openFolder(folderSource(directory)).registry.documents.map(({ path }) => path);

test.each<[string, string | Uint8Array]>([
  ["a.json", `\uFEFF${SCHEMA}`],
  ["a.JSON", '{\r\n"title": "Café", // the name\r\n"type": "string",\r\n}\r\n'],
  ["a.yml", "\uFEFF---\r\ntitle: Café\r\ntype: string\r\n"],
])("%s, saved as %j, reads as the clean file does", (name, content) => {
  const { registry } = openFolder(folderSource(writeFolder({ [name]: content })));
  expect(registry.document("a")?.source.value).toEqual(JSON.parse(SCHEMA));
});

test.each<[string, (text: string) => Buffer]>([
  ["UTF-16LE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
])("schemas, settings and translations in %s read as they do in UTF-8", (_, encode) => {
  const files = {
    "a.json": SCHEMA,
    "b.yaml": "title: 😀 \uFFFD\r\ntype: string\r\n",
    "a.i18n.yaml": 'nl: {"": {title: Eén}}',
    "schemadex.json": '{"name": "Régie"}',
  };
  const read = (contents: Record<string, unknown>) => {
    const { config, registry } = openFolder(folderSource(writeFolder(contents)));
    return [config.name, registry.documents.map(({ source, translation }) => [source, translation])];
  };
  const encoded = Object.entries(files).map(([name, text]) => [name, encode(text)]);
  expect(read(Object.fromEntries(encoded))).toEqual(read(files));
});

test.each([
  ["Latin-1", Buffer.from(SCHEMA, "latin1")],
  ["UTF-16 with half a character", Buffer.from(`\uFEFF${SCHEMA.replace("é", "\uD83D")}`, "utf16le")],
  ["UTF-16 without a mark", Buffer.from('{"type": "string"}', "utf16le")],
])("a file in %s is said not to be UTF-8, and the rest is read", (_, bytes) => {
  const { registry } = openFolder(folderSource(writeFolder({ "a.json": bytes, "b.json": SCHEMA })));
  expect(registry.documents.map(({ source }) => source.problem?.cause)).toEqual(["not-utf8", undefined]);
});

test("include and ignore choose the files", () => {
  const config = { include: ["*/jsonschema/*"], ignore: ["drafts/"] };
  const files = { "x/jsonschema/1-0-2": SCHEMA, "x/other.json": SCHEMA, "drafts/jsonschema/1-0-0": SCHEMA };
  expect(pathsIn(writeFolder({ ...files, "schemadex.json": config }))).toEqual(["x/jsonschema/1-0-2"]);
});

test("links are followed inside the folder only, and packages are left alone", () => {
  const outside = writeFolder({ "secret.json": SCHEMA });
  const directory = writeFolder({ "v2/a.json": SCHEMA, "node_modules/b.json": SCHEMA, ".git/c.json": SCHEMA });
  symlinkSync("v2", join(directory, "latest"));
  symlinkSync("..", join(directory, "v2/loop"));
  symlinkSync(outside, join(directory, "out"));
  symlinkSync(join(outside, "secret.json"), join(directory, "secret.json"));
  expect(pathsIn(directory)).toEqual(["latest/a", "v2/a"]);
  expect(openFolder(folderSource(directory)).skipped.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([
    "node_modules: packages",
    "out: link-outside",
    "secret.json: link-outside",
  ]);
});

test("reading again keeps what has not changed", () => {
  const directory = writeFolder({ "a.json": SCHEMA, "b.json": SCHEMA });
  const first = readFolder(directory);
  expect(readFolder(directory, first)).toBe(first);
  const { registry } = readFolder(writeFolder({ "b.json": { type: "integer" } }, directory), first);
  expect(registry.document("a")?.source).toBe(first.registry.document("a")?.source);
  expect(registry.document("b")?.source.value).toEqual({ type: "integer" });
});

test.each([
  ['{\n  "ignores": []\n}', "schemadex.json:2:3: `ignores` is not a setting here. Did you mean `ignore`?"],
  ['{"collections": {"a": {"baseUri": 3}}}', "schemadex.json:1:24: `collections.a.baseUri`: "],
  ['{"defaultLocale": "de"}', "schemadex.json:1:2: `defaultLocale`: "],
  ['{"name": "x" "url": "y"}', "schemadex.json:1:14: A comma is missing"],
])("the configuration %j is refused with its place", (config, message) => {
  expect(() => openFolder(folderSource(writeFolder({ "a.json": SCHEMA, "schemadex.json": config })))).toThrow(message);
});

test("rules at the top and in the root's collection both count", () => {
  const settings = { rules: { "missing-title": "off" }, collections: { ".": { rules: { untranslated: "off" } } } };
  const { config } = openFolder(folderSource(writeFolder({ "a.json": SCHEMA, "schemadex.json": settings })));
  expect(config.collections.get("")?.rules).toEqual({ "missing-title": "off", untranslated: "off" });
});
