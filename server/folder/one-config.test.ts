import { expect, test } from "vitest";
import { targetOf } from "@/core/registry/target";
import { writeFolder } from "@/e2e/processes";
import { readFolder } from "@/testing/folders";

const ONE = {
  url: "https://schemas.example.org",
  html: { name: "Register", hero: "<b>Hi</b>" },
  extends: ["@self/v1"],
  contents: {
    gov: {
      title: "Government",
      email: "schemas@example.org",
      github: "gov",
      contents: {
        geo: {
          path: "./src/geo",
          baseUri: "https://geo.example/v1",
          defaultDialect: "http://json-schema.org/draft-07/schema#",
          ignore: ["./src/geo/drafts"],
          resolve: { "https://old.example/name.json": "/gov/base/name.json" },
        },
        base: { path: "vendor" },
      },
    },
  },
};

const FILES = {
  "src/geo/point.json": { allOf: [{ $ref: "https://old.example/name.json" }, { $ref: "shapes/line" }] },
  "src/geo/line.schema.json": { $id: "https://geo.example/v1/shapes/line", type: "array" },
  "src/geo/drafts/x.json": { type: "string" },
  "vendor/name.json": { type: "string" },
  "elsewhere.json": { type: "string" },
};

test("a one.json places the collections, and names the keys that are not honoured", () => {
  const { registry, config } = readFolder(writeFolder({ ...FILES, "one.json": ONE }));
  expect(registry.documents.map(({ path, outline }) => `${path} ${outline.root.dialect.name}`)).toEqual([
    "gov/base/name 2020-12",
    "gov/geo/point draft-07",
    "gov/geo/shapes/line draft-07",
  ]);
  const references = registry.documents.flatMap((each) => registry.referencesFrom(each));
  expect(references.map(({ to }) => to.node && targetOf(to.node))).toEqual(["gov/base/name", "gov/geo/shapes/line"]);
  expect(config).toMatchObject({
    name: "Register",
    url: ONE.url,
    unhonoured: ["html.hero", "extends.@self/v1", "contents.gov.github"],
  });
  expect(config.collections.get("gov")).toMatchObject({ title: "Government", contact: "schemas@example.org" });
});

test("schemadex.json goes first", () => {
  const { config } = readFolder(writeFolder({ ...FILES, "one.json": ONE, "schemadex.json": { name: "Own" } }));
  expect(config.name).toBe("Own");
});

test("a collection outside the folder is refused", () => {
  const directory = writeFolder({ "one.json": { contents: { a: { path: "../other" } } } });
  expect(() => readFolder(directory)).toThrow("`contents.a.path` leads outside the folder");
});

test("the collections of included and extended files are read, from where those stand", () => {
  const schema = { type: "string" };
  const { registry } = readFolder(
    writeFolder({
      "one.json": { extends: ["base"], contents: { geo: { include: "vendor" } } },
      "base/one.json": { contents: { core: { path: "s" } } },
      "base/s/a.json": schema,
      "vendor/jsonschema.json": { path: "src", ignore: ["src/private.json"] },
      "vendor/src/point.json": schema,
      "vendor/src/private.json": schema,
    }),
  );
  expect(registry.documents.map(({ path }) => path)).toEqual(["core/a", "geo/point"]);
});

test.each(["gone.json", "one.json"])("a configuration that extends %s is refused", (path) => {
  expect(() => readFolder(writeFolder({ "one.json": { extends: [path] } }))).toThrow(
    "leads to no file, or in a circle",
  );
});
