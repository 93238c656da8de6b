import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { writeFolder } from "@/e2e/processes";
import { openOutput } from "./output";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, renameSync: vi.fn(real.renameSync) };
});
const rename = vi.mocked(fs.renameSync);
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  rename.mockReset();
});

type Files = Record<string, string>;
const schemas = writeFolder({});
const OLD = {
  "404.html": "old",
  "en/index.html": "old",
  "en/gone/index.html": "old",
  "schemas/a": "old",
  "nl/a b": "old",
};
const NEW = { "404.html": "new", "en/index.html": "new", "schemas/a/b": "new" };

async function start(out: string, files: Files) {
  const output = await openOutput(out, schemas);
  for (const [name, content] of Object.entries(files)) output.write(`/${name}`, content);
  return output;
}

async function build(out: string, files: Files) {
  const output = await start(out, files);
  try {
    return output.publish();
  } finally {
    output.close();
  }
}

async function builtFolder(owners: Files = {}, site: Files = OLD) {
  const out = writeFolder({});
  await build(out, site);
  return writeFolder(owners, out);
}

function filesIn(out: string): Files {
  const names = fs.readdirSync(out, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => name !== ".schemadex-site" && fs.statSync(join(out, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(join(out, name), "utf8")]));
}

test("a rebuild removes what a build wrote, and nothing else", async () => {
  const owners = { CNAME: "mine", "404.html": "mine", "en/gone/notes.txt": "mine", "schemas/mine.json": "mine" };
  const out = await builtFolder(owners);
  for (const _ of [1, 2]) {
    expect(await build(out, NEW)).toEqual(["404.html"]);
    expect(filesIn(out)).toEqual({ ...NEW, ...owners });
  }
  expect(fs.readdirSync(out)).toEqual([".schemadex-site", "404.html", "CNAME", "en", "schemas"]);
});

test.each(["en/index.html", "schemas/a"])(
  "the owner's %s is in the new site's way, and nothing changes",
  async (name) => {
    const out = await builtFolder({ [name]: "mine" });
    await expect(build(out, NEW)).rejects.toThrow(`${name} was added or changed`);
    expect(filesIn(out)).toEqual({ ...OLD, [name]: "mine" });
  },
);

test("a link in the place of our folder is not followed", async () => {
  const [out, elsewhere] = [await builtFolder(), writeFolder({ "index.html": "old" })];
  fs.rmSync(join(out, "en"), { recursive: true });
  fs.symlinkSync(elsewhere, join(out, "en"));
  await expect(build(out, NEW)).rejects.toThrow("en was added or changed");
  expect(filesIn(elsewhere)).toEqual({ "index.html": "old" });
});

test("a checkout's line ends don't make a file its owner's", async () => {
  const out = await builtFolder({ "types/a.ts": "a\r\nb\r\n" }, { "types/a.ts": "a\nb\n" });
  await build(out, NEW);
  expect(filesIn(out)).toEqual(NEW);
});

test("a mount point stays in place, and nothing is written beside it", async () => {
  const parent = writeFolder({ "site/lost+found/x": "" });
  const identity = () => [fs.statSync(parent).mtimeMs, fs.statSync(join(parent, "site")).ino];
  const before = identity();
  for (const site of [OLD, NEW]) await build(join(parent, "site"), site);
  expect([identity(), filesIn(join(parent, "site"))]).toEqual([before, { ...NEW, "lost+found/x": "" }]);
});

test("a first build that fails leaves no folder", async () => {
  const parent = writeFolder({});
  (await start(join(parent, "site"), NEW)).close();
  expect(fs.readdirSync(parent)).toEqual([]);
});

test("of two builds at once, one is refused and the other's site is whole", async () => {
  const out = await builtFolder();
  const first = await start(out, NEW);
  await expect(build(out, OLD)).rejects.toThrow("Another build is writing");
  first.publish();
  first.close();
  expect(filesIn(out)).toEqual(NEW);
});

test("a build that has been silent for long blocks no other, and publishes nothing if it wakes", async () => {
  const out = await builtFolder();
  const sleeper = await start(out, OLD);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 120_000 });
  await build(out, NEW);
  expect(() => sleeper.write("late", "")).toThrow("taken over");
  expect(() => sleeper.publish()).toThrow("taken over");
  sleeper.close();
  expect(filesIn(out)).toEqual(NEW);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])("move %i fails, or is the last before a kill", async (count) => {
  const { renameSync } = await vi.importActual<typeof fs>("node:fs");
  const owners = { "en/notes.txt": "mine" };
  const out = await builtFolder(owners);
  const failMoves = (fails: (move: number) => boolean) => {
    let move = 0;
    rename.mockImplementation((from, to) => {
      if (fails(++move)) throw Object.assign(new Error(), { code: "EIO" });
      renameSync(from, to);
    });
  };
  failMoves((move) => move === count);
  await expect(build(out, NEW)).rejects.toThrow("the previous output is unchanged");
  expect(filesIn(out)).toEqual({ ...OLD, ...owners });

  failMoves((move) => move >= count);
  expect((await start(out, NEW)).publish).toThrow("EIO");
  failMoves(() => false);
  vi.spyOn(process, "kill").mockImplementation(() => {
    throw Object.assign(new Error(), { code: "ESRCH" });
  });
  await build(out, { "en/index.html": "third" });
  expect(filesIn(out)).toEqual({ "en/index.html": "third", ...owners });
});

test("in a site whose marker lists only the top, our files are still told from the owner's", async () => {
  const page = '<meta http-equiv="Content-Security-Policy" content="default-src &#39;self&#39;; script-src &#39;self';
  const made = [
    "schemas/v1/a",
    "schemas/v1/a.yaml",
    "flat/v1/a/-/B.json",
    "markdown/nl/v1/a.md",
    "data/extract/v1/a.json",
  ];
  const ours = {
    ...Object.fromEntries([...made, "_next/static/chunks/0a.js", "sitemap.xml"].map((name) => [name, "old"])),
    "data/compare/paths.json": '["v1/a"]',
    "index.html": page,
    "en/schemas/v1/a/index.html": page,
  };
  const added = [
    "404.html",
    "CNAME",
    "en/about/index.html",
    "schemas/v1/a.pdf",
    "schemas/b.json",
    "data/extract/b.json",
  ];
  const owners = Object.fromEntries(added.map((name) => [name, "mine"]));
  const tops = new Set([...Object.keys(ours), "404.html"].map((name) => name.split("/")[0]));
  const out = writeFolder({ ...ours, ...owners, ".schemadex-site": `${[...tops].join("\n")}\n` });
  await build(out, NEW);
  expect(filesIn(out)).toEqual({ ...NEW, ...owners });
});
