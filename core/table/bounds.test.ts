import { describe, expect, it, vi } from "vitest";
import { ladder } from "@/testing/hostile-schemas";
import { nodeOf, registryWith } from "@/testing/registries";
import { rowsIn } from "./rows";
import { buildTable, LARGE_BUDGET, summarize, summarizeAmongAll, type TableOptions } from "./table";

const string = { type: "string" };
const ref = (index: number) => ({ $ref: `#/$defs/d${index}` });
const numbered = <Item>(count: number, prefix: string, make: (index: number) => Item) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${prefix}${index}`, make(index)]));

/** Definitions that each lead to the next through `link`; the last has the property `end`. */
function chain(length: number, link: (next: object, index: number) => object) {
  return ladder(length, link, { type: "object", properties: { end: string } });
}

function open(schema: object) {
  const registry = registryWith({ "s.json": JSON.stringify(schema) });
  const node = nodeOf(registry, "s");
  const table = (options?: TableOptions) => buildTable(registry, node, "en", options);
  const paths = (options?: TableOptions) => rowsIn(table(options).root).map(({ path }) => path);
  return { table, paths, summary: () => summarize(registry, node, "en") };
}

describe("hostile schemas", () => {
  it.each([
    ["a chain of 10,000 references", chain(10_000, (next) => next)],
    ["an allOf that doubles 40 times", chain(40, (next) => ({ allOf: [next, next] }))],
    ["an anyOf that doubles 40 times", chain(40, (next) => ({ anyOf: [next, next] }))],
    [
      "a then and an else that double 40 times",
      chain(40, (next) => ({ if: { required: ["end"] }, then: next, else: next })),
    ],
    ["two unions that double 20 times", chain(20, (next) => ({ anyOf: [next, string], oneOf: [next, next] }))],
  ])("finds the end of %s", (_, schema) => {
    const { paths } = open(schema);
    expect(paths()).toContain("end");
    expect(paths({ variants: "blended" })).toEqual(["end"]);
  });

  it.each([
    ["properties", (next: object) => ({ properties: { a: next, b: next } })],
    ["items and map values", (next: object) => ({ items: next, additionalProperties: next })],
    [
      "variants",
      (next: object) => ({ oneOf: ["a", "b"].map((name) => ({ type: "object", properties: { [name]: next } })) }),
    ],
    [
      "extended variants",
      (next: object, i: number) => ({
        oneOf: ["a", "b"].map((name) => ({ ...next, properties: { [name + i]: string }, required: [name + i] })),
      }),
    ],
  ])("stays within its budget when %s double 40 times", (_, link) => {
    const { table, paths } = open(chain(40, link));
    expect(table().truncated).toBe(true);
    expect(paths().length).toBeLessThanOrEqual(500);
    expect(paths({ filter: "end" }).some((path) => path.endsWith("end"))).toBe(true);
    expect(paths({ variants: "blended" }).length).toBeLessThanOrEqual(300);
  });

  it("ends loops that pass no property", () => {
    const { paths, summary } = open({
      ...ref(0),
      $defs: { d0: { anyOf: [ref(1), string] }, d1: { allOf: [ref(0), ref(1)], properties: { a: string } } },
    });
    expect(paths()).toEqual(["a"]);
    expect(summary().title).toBeUndefined();
  });

  it("says so where unions nest too deeply to read", () => {
    const { root } = open(chain(10_000, (next) => ({ anyOf: [next, string] }))).table();
    expect(root.facts.map(({ kind }) => kind)).toContain("cut");
  });

  it.each([
    ["a chain", (next: object) => ({ anyOf: [next, string] })],
    [
      "a tree",
      (_: object, index: number) => ({ anyOf: [1, 2, 3, 4].map((n) => ref(Math.min(4 * index + n, 10_000))) }),
    ],
  ])("gives each of 10,000 definitions in %s of unions only its share of the work", (_, link) => {
    const registry = registryWith({ "s.json": chain(10_000, link) });
    const resolve = vi.spyOn(registry, "resolve");
    summarizeAmongAll(registry, nodeOf(registry, "s#/$defs/d0"), "en");
    expect(resolve.mock.calls.length).toBeGreaterThan(0);
    expect(resolve.mock.calls.length).toBeLessThan(30);
    expect(summarizeAmongAll(registry, nodeOf(registry, "s#/$defs/d9995"), "en").types).toContain("object");
    expect(summarize(registry, nodeOf(registry, "s#/$defs/d9960"), "en").types).toContain("object");
  });
});

describe("what is folded", () => {
  const wide = open({ properties: numbered(5000, "p", () => ({ properties: { inner: { description: "Déjà vu" } } })) });

  it("begins a long list, and counts the rest", () => {
    const { root, truncated } = wide.table();
    expect([root.entries.length, root.folded, truncated]).toEqual([300, 4700, true]);
  });

  it("opens further, and keeps what was shown", () => {
    const paths = wide.paths({
      opened: new Map([
        ["", 800],
        ["p700", 1],
      ]),
    });
    expect(paths).toHaveLength(801);
    expect(paths).toContain("p700.inner");
  });

  it("filters into it", () => {
    expect(wide.paths({ filter: "P4999 deja" })).toContain("p4999.inner");
    expect(wide.table({ filter: "inner" }).allMatches).toBe(false);
  });

  it.each([
    ["p4321.inner", "p4321.inner"],
    ["p4321.absent.deeper", "p4321"],
    ["absent", ""],
  ])("reveals %s as %j", (reveal, path) => expect(wide.table({ reveal }).revealed?.path).toBe(path));

  it("reveals a row in another variant, and one beyond a recursion", () => {
    const { table } = open({
      oneOf: [{ properties: { a: string } }, { properties: { b: string, more: { items: { $ref: "#" } } } }],
    });
    expect(table({ reveal: "b" }).revealed).toEqual({ path: "b", picks: [["", 1]] });
    expect(table({ reveal: "more[].more[].a" }).revealed).toEqual({ path: "a", picks: [["", 0]] });
  });

  it("shortens a long enum until the whole is asked for", () => {
    const { table } = open({ enum: Object.keys(numbered(5000, "v", () => 0)) });
    expect(table().root).toMatchObject({ clipped: true, facts: [{ more: 4960 }] });
    expect(table({ whole: new Set([""]) }).root.facts[0]?.values).toHaveLength(5000);
  });
});

it("stays small where hundreds of properties each lead to hundreds more", () => {
  const properties = Object.fromEntries(
    Array.from({ length: 1500 }, (_, index) => [`p${index}`, { $ref: "#/$defs/wide" }]),
  );
  const described = Object.fromEntries(
    Object.keys(properties).map((name) => [name, { description: "x".repeat(1500) }]),
  );
  const registry = registryWith({ "s.json": { properties, $defs: { wide: { properties: described } } } });
  const { root } = buildTable(registry, nodeOf(registry, "s"), "en", { variants: "all", budget: LARGE_BUDGET });
  expect(root.entries).toHaveLength(1500);
  expect(root.entries.at(-1)).toMatchObject({ entries: [], folded: 1500 });
});
