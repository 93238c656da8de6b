import { expect, test } from "vitest";
import { guardPublishing } from "../folder/publish";
import { readSource } from "../folder/read-folder";
import type { FileSource, Stored } from "./source";

/** As a revision would be: no disk, and a file's content is its stamp. */
function inMemory(files: Record<string, unknown>): FileSource {
  const texts = new Map(Object.entries(files).map(([name, value]) => [name, JSON.stringify(value)]));
  const below = (prefix: string) =>
    [...texts.keys()].flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
  const look = (name: string): Stored | undefined => {
    const text = texts.get(name);
    if (text !== undefined) return { type: "file", size: text.length, stamp: text, bytes: () => Buffer.from(text) };
    return below(`${name}/`).length > 0 ? { type: "folder", id: name } : undefined;
  };
  return {
    label: "v1:schemas",
    look,
    members(folder) {
      const prefix = folder && `${folder}/`;
      const names = new Set(below(prefix).map((rest) => rest.replace(/\/.*/, "")));
      return [...names].map((name) => ({
        name,
        isPlainFile: texts.has(prefix + name),
        look: () => look(prefix + name),
      }));
    },
  };
}

const string = { type: "string" };

test("the settings, the logo, the origins and the schemas all come from the source", () => {
  const { config, logo, registry, skipped } = readSource(
    inMemory({
      "schemadex.json": { name: "Shop", logo: "./art/logo.svg", ignore: ["drafts"] },
      "schemadex.origins.json": { version: 1, files: [{ file: "b.json", urls: ["https://b.example/b"], sha256: "" }] },
      "art/logo.svg": "<svg/>",
      "shop/a.json": { type: "array", items: { $ref: "https://b.example/b" } },
      "b.json": string,
      "drafts/c.json": string,
      "node_modules/d.json": string,
      "site/.schemadex-site": "",
      "site/e.json": string,
    }),
  );
  const edges = registry.documents.map((each) => [
    each.path,
    ...registry.referencesFrom(each).map(({ to }) => to.document?.path),
  ]);
  expect(edges).toEqual([["b"], ["shop/a", "b"]]);
  expect([config.name, logo?.type, skipped]).toEqual([
    "Shop",
    "image/svg+xml",
    [{ name: "node_modules", reason: "packages" }],
  ]);
});

test("only what has another stamp is read again", () => {
  const first = readSource(inMemory({ "a.json": string, "b.json": string }));
  expect(readSource(inMemory({ "a.json": string, "b.json": string }), first)).toBe(first);
  const { files } = readSource(inMemory({ "a.json": string, "b.json": { type: "null" } }), first);
  expect([...files].map(([name, file]) => file === first.files.get(name))).toEqual([true, false]);
});

test("a mistake in the settings is placed in the source", () => {
  expect(() => readSource(inMemory({ "schemadex.json": { ignores: [] } }))).toThrow(/^v1:schemas.schemadex.json:1:2: /);
});

test("a one.json is followed through the source, for its collections and for its protection", () => {
  const files = { "one.json": { extends: ["base"] }, "base/s/a.json": string };
  const contents = { shop: { path: "s" } };
  const open = readSource(inMemory({ ...files, "base/one.json": { contents } }));
  expect(open.registry.documents.map(({ path }) => path)).toEqual(["shop/a"]);
  const closed = inMemory({ ...files, "base/one.json": { contents, authentication: [] } });
  expect(
    guardPublishing(
      () => closed,
      open,
      () => undefined,
    )(open).registry.documents,
  ).toEqual([]);
});
