import { Ajv } from "ajv";
import { expect, onTestFinished, test, vi } from "vitest";
import { ladder } from "@/testing/hostile-schemas";
import { nodeOf, registryWith } from "@/testing/registries";
import { readerOf } from "../schema/schema-reader";
import { Applied } from "../validate/applied";
import { Run } from "../validate/run";
import { ValuePlace } from "../validate/value-place";
import { Explainer } from "./explain";
import { LEVELS_IN_VIEW, objectSummaryOf } from "./object-summary";
import { validateValue } from "./validation";

type Rung = Parameters<typeof ladder>[1];

async function opened(schema: unknown) {
  const registry = registryWith({ "a.json": schema });
  const node = nodeOf(registry, "a");

  return { registry, node, unit: readerOf(registry).schema(node) };
}

const chain = (rung: Rung, length = 200) => opened(ladder(length, rung, { required: ["leaf"] }));
const conditional: Rung = (next) => ({ if: { type: "object" }, then: next });

test.each<[string, Rung]>([
  ["allOf", (next) => ({ allOf: [next] })],
  ["anyOf", (next) => ({ anyOf: [{ type: "null" }, next] })],
  ["oneOf", (next) => ({ oneOf: [next, { type: "null" }] })],
  ["if", conditional],
  ["$ref with a sibling", (next) => ({ ...next, type: "object" })],
])("a chain through %s gets its verdict, and a longer one compiles no more", async (_, rung) => {
  const compile = vi.spyOn(Ajv.prototype, "compile");
  onTestFinished(() => compile.mockRestore());
  const compilations = async (length: number) => {
    compile.mockClear();
    const { registry, node } = await chain(rung, length);
    expect((await validateValue(registry, node, {})).errors).toMatchObject([{ code: "required", property: "leaf" }]);
    expect((await validateValue(registry, node, { leaf: 1 })).valid).toBe(true);
    return compile.mock.calls.length;
  };
  const few = await compilations(5);
  expect(few).toBeGreaterThan(0);
  expect(await compilations(200)).toBe(few);
});

test("schemas of one form each keep their own values, patterns and subschemas", async () => {
  const like = (tag: string) => ({ properties: { check: { const: tag }, text: { pattern: `^${tag}` } } });
  const { registry, node } = await opened({ properties: { a: { items: like("a") }, b: { items: like("b") } } });
  const item = { check: "a", text: "apple" };
  const { errors } = await validateValue(registry, node, { a: [item], b: [item] });
  expect(errors.map(({ instanceLocation }) => instanceLocation).sort()).toEqual(["/b/0/check", "/b/0/text"]);
});

test("each link of a chain that inherits remembers only the nearest names, and all of them still count", async () => {
  const { registry, node, unit } = await chain((next, index) => ({
    allOf: [next],
    properties: { [`field${index}`]: { type: "string" } },
  }));
  const nearest = Array.from({ length: LEVELS_IN_VIEW + 1 }, (_, index) => `field${index}`);
  expect([...objectSummaryOf(unit).names.keys()]).toEqual(nearest);
  expect(await validateValue(registry, node, { leaf: 1, field150: 1, field199: "" })).toMatchObject({
    errors: [{ instanceLocation: "/field150", row: "field150" }],
    warnings: [],
  });
});

test("a fault below a chain of conditions remembers only the nearest of them", async () => {
  const { unit } = await chain(conditional);
  const failures = new Explainer(new Applied(new Run(), unit)).explain(unit, new ValuePlace({}));
  expect(failures.map(({ premises }) => premises?.length)).toEqual([LEVELS_IN_VIEW]);
});
