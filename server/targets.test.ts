import { expect, test } from "vitest";
import { openOperands } from "@/cli/diff/operands";
import { openSchemas } from "@/cli/validate/schemas";
import { compareVersions } from "@/core/diff/compare";
import { type DiffInput, diffJob } from "@/core/diff/job";
import { readDataFile } from "@/core/jobs/data-files";
import { createLoader, openTarget } from "@/core/loader/loader";
import { lookUp } from "@/core/registry/lookup";
import { targetOf } from "@/core/registry/target";
import { writeFolder } from "@/e2e/processes";
import { readFolder } from "@/testing/folders";
import { schemaAt } from "./mcp/targets";
import { createSite } from "./site";

const schemas = writeFolder({
  "schemadex.json": { url: "https://registry.example" },
  "shop/order.yaml": {
    $id: "https://shop.example/order",
    type: "object",
    $defs: {
      Line: { type: "object" },
      "per cent": { $anchor: "rate", type: "number" },
      Money: { $id: "urn:shop:money", type: "object", $defs: { Line: { type: "string" } } },
    },
  },
  "c#/a.json": { type: "string" },
  "broken.schema.json": '{"type": ',
  "package.json": { name: "shop" },
});
const folder = readFolder(schemas);
const { registry } = folder;
const site = createSite(folder, { on: () => async () => ({ status: "busy" }), close: async () => undefined });
const loader = createLoader((name) => readDataFile(registry, name));

const DOORS: Record<string, (text: string) => Promise<string | undefined>> = {
  "validate --schema": async (schema) => openSchemas({ schemas, schema }).target,
  "the API and MCP": async (text) => targetOf(schemaAt({ site, locale: "en" }, text)),
  "a browser or a worker": async (text) => {
    const node = (await openTarget(loader, text))?.node;
    return node && targetOf(node);
  },
  diff: async (text) => {
    const options = { schemas, format: "json", locale: "en", direction: "backward", failOnUnknown: true } as const;
    const { old, updated } = openOperands(text, text, options);
    const run = async (input: DiffInput) =>
      ({ status: "done", output: await diffJob(input, { loader, progress() {} }) }) as const;
    const report = await compareVersions(run, old, updated);
    return "comparisons" in report ? report.comparisons[0]?.to?.target : undefined;
  },
};

test.each([
  ["shop/order", "shop/order"],
  ["shop/order.yaml", "shop/order"],
  ["shop/order.json", "shop/order"],
  ["https://shop.example/order#", "shop/order"],
  ["https://registry.example/schemas/shop/order", "shop/order"],
  ["https://registry.example/schemas/shop/order.json", "shop/order"],
  ["https://registry.example/schemas/shop/order.yaml#Line", "shop/order#/$defs/Line"],
  ["https://shop.example/order#/$defs/per%20cent", "shop/order#/$defs/per cent"],
  ["shop/order#rate", "shop/order#/$defs/per cent"],
  ["urn:shop:money", "shop/order#/$defs/Money"],
  ["urn:shop:money#Line", "shop/order#/$defs/Money/$defs/Line"],
  ["c#/a.json", "c#/a"],
])("%s is %s at every door", async (text, target) => {
  for (const [door, find] of Object.entries(DOORS)) expect(await find(text), door).toBe(target);
});

test.each([
  ["shop/orders", "absent"],
  ["https://json-schema.org/draft/2020-12/schema", "absent"],
  ["package", "not-schema"],
  ["shop/order#Lines", "pointer"],
  ["urn:shop:money#rate", "pointer"],
  ["broken.schema.json#Line", "unreadable"],
])("%s is found at no door: %s", async (text, cause) => {
  expect(lookUp(registry, text).failure?.cause).toBe(cause);
  for (const [door, find] of Object.entries(DOORS))
    expect(await find(text).catch(() => undefined), door).toBeUndefined();
});
