import { readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFolder } from "@/e2e/processes";
import { openOutput } from "./output";

const OLD_SITE = { ".schemadex-site": "index.html\ngone\n", "index.html": "old", "gone/a": "", CNAME: "example.org" };

test("a build that was killed between its two renames gives the old site back", () => {
  const parent = writeFolder({});
  renameSync(writeFolder(OLD_SITE, join(parent, "site")), join(parent, ".site.schemadex-old"));
  openOutput(join(parent, "site"), writeFolder({})).discard();
  expect(readdirSync(parent)).toEqual(["site"]);
  expect(readFileSync(join(parent, "site/index.html"), "utf8")).toBe("old");
});

test("one that was killed after them gives the owner's files back", () => {
  const parent = writeFolder({ "site/.schemadex-site": "index.html\n", "site/index.html": "new" });
  writeFolder(OLD_SITE, join(parent, ".site.schemadex-old"));
  openOutput(join(parent, "site"), writeFolder({})).discard();
  expect(readdirSync(parent)).toEqual(["site"]);
  expect(readdirSync(join(parent, "site"))).toEqual([".schemadex-site", "CNAME", "index.html"]);
  expect(readFileSync(join(parent, "site/index.html"), "utf8")).toBe("new");
});
