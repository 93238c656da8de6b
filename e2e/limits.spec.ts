import { rmSync } from "node:fs";
import { nested } from "../testing/hostile-schemas";
import { expect, test } from "./fixtures";
import { runCli, writeFolder } from "./processes";

const MEGABYTE = 1024 * 1024;

/** A JSON object of exactly this many bytes. */
function sized(bytes: number): string {
  const [open, close] = ['{"type": "object", "$comment": "', '"}'];
  return open + "x".repeat(bytes - open.length - close.length) + close;
}

const deep = (depth: number) => nested(depth - 1, '{"items":', "{}", "}");

test("a schema file may have 32 MB and be 512 deep", async ({ serve }) => {
  const folder = writeFolder({
    "large.json": sized(32 * MEGABYTE),
    "too-large.json": sized(32 * MEGABYTE + 1),
    "deep.json": deep(512),
    "too-deep.json": deep(513),
    "too-deep-yaml.yaml": deep(513),
    "far-too-deep.json": deep(200_000),
    "far-too-deep-yaml.yaml": deep(200_000),
  });
  const url = await serve(folder);
  const outcome = async (path: string) => {
    const page = await fetch(`${url}/en/schemas/${path}`);
    expect([page.status, (await page.text()).length < 1_000_000]).toEqual([200, true]);
    const answer = await fetch(`${url}/api/v1/validate/${path}`, { method: "POST", body: "{}" });
    const { results, detail } = await answer.json();
    return results?.[0].valid ?? detail;
  };
  expect(await outcome("large")).toBe(true);
  expect(await outcome("too-large")).toContain("32 MB");
  expect(await outcome("deep")).toBe(true);
  for (const path of ["too-deep", "too-deep-yaml", "far-too-deep", "far-too-deep-yaml"]) {
    expect(await outcome(path), path).toContain("512");
  }
  rmSync(`${folder}/large.json`);
  rmSync(`${folder}/too-large.json`);
});

const folder = writeFolder({ "tree.json": { items: { $ref: "#" }, additionalProperties: { $ref: "#" } } });

test("a request may have 8 MB, and its message be 512 deep", async ({ serve }) => {
  const route = `${await serve(folder)}/api/v1/validate/tree`;
  const outcome = async (init: RequestInit) => {
    const answer = await fetch(route, { method: "POST", ...init });
    const { results, detail } = await answer.json();
    return [answer.status, results?.[0].valid ?? results?.[0].errors[0].message ?? detail];
  };
  expect(await outcome({ body: sized(8 * MEGABYTE) })).toEqual([200, true]);
  const refusal = [413, expect.stringContaining("8 MB")];
  expect(await outcome({ body: sized(8 * MEGABYTE + 1) })).toEqual(refusal);
  const ofUnknownLength = { body: new Blob([sized(8 * MEGABYTE + 1)]).stream(), duplex: "half" };
  expect(await outcome(ofUnknownLength)).toEqual(refusal);
  expect(await outcome({ body: deep(512) })).toEqual([200, true]);
  for (const depth of [513, 200_000]) {
    expect(await outcome({ body: deep(depth) })).toEqual([200, expect.stringContaining("512")]);
  }
});

test("a message on the command line may have 32 MB, and JSON Lines any length", async () => {
  const validate = (input: string) => runCli(["validate", "-", "--schemas", folder, "--schema", "tree"], { input });
  expect((await validate(sized(32 * MEGABYTE))).status).toBe(0);
  expect(await validate(sized(32 * MEGABYTE + 1))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("32 MB"),
  });
  expect(await validate(`${sized(MEGABYTE)}\n`.repeat(40))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("40 messages"),
  });
});
