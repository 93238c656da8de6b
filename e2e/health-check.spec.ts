import { expect, test } from "@playwright/test";
import { runCli, writeFolder } from "./processes";

const $schema = "https://json-schema.org/draft/2020-12/schema";

const check = (files: Record<string, unknown>, ...flags: string[]) => {
  const inFolder = Object.entries(files).map(([name, content]) => [`schemas/${name}`, content]);
  return runCli(["check", ...flags], { cwd: writeFolder(Object.fromEntries(inFolder)) });
};

test("errors fail the check, and warnings only when asked", async () => {
  const broken = await check({ "a.json": { $schema, $ref: "b.json" } });
  expect(broken).toMatchObject({ status: 1, stderr: "" });
  expect(broken.stdout).toContain("schemas/a.json:3:3: error: `b.json` names no file");
  const warned = { "a.json": { $schema, type: "string", default: 1 } };
  expect((await check(warned)).status).toBe(0);
  const strict = await check(warned, "--fail-on-warnings", "--locale", "nl");
  expect(strict).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("1 schema gecontroleerd: 1 waarschuwing."),
  });
});

test("a misspelt rule in the configuration is refused", async () => {
  const config = { collections: { v1: { rules: { "unused-definitions": "off" } } } };
  const refusal = await check({ "a.json": { $schema }, "schemadex.json": config });
  expect(refusal).toMatchObject({ status: 2, stdout: "" });
  expect(refusal.stderr).toContain("did you mean `unused-definition`?");
});

test("names stay text in annotations, in SARIF and on the terminal", async () => {
  const name = "[x](y) {0} 100%\n::error::\u001b[2J ##[error]";
  const files = { "a,b: c.json": { $schema, type: "string", $defs: { [name]: {} } } };
  const lines = (await check(files, "--format", "github")).stdout.trimEnd().split("\n");
  expect(lines).toHaveLength(2);
  expect(lines[0]).toContain("::warning file=schemas/a%2Cb%3A c.json,line=5,col=5,title=Unused definition");
  expect(lines[0]).toContain("100%25\\u000a::error::\\u001b[2J");

  const [result] = JSON.parse((await check(files, "--format", "sarif")).stdout).runs[0].results;
  expect(result).toMatchObject({ ruleId: "unused-definition", level: "warning" });
  expect(result.message.text).toContain("\\[x\\](y) {{0}}");
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe("schemas/a%2Cb%3A%20c.json");

  expect((await check(files)).stdout).not.toContain("\u001b[2J");
});

test("an example that hangs its pattern is named, and the other rules still report", async () => {
  const slow = { $schema, type: "string", pattern: "^(a+)+$", examples: [`${"a".repeat(60)}!`], default: 1 };
  const { stdout } = await check({ "a.json": slow, "b.json": { $schema, maxLenght: 1 } }, "--format", "json");
  const [a, b] = JSON.parse(stdout).schemas;
  const issues = (findings: { rule: string; severity: string }[]) =>
    findings.filter(({ severity }) => severity !== "hint").map(({ rule }) => rule);
  expect(issues(a.findings)).toEqual(["time-limit", "slow-pattern", "invalid-default"]);
  expect(a.findings[0]).toMatchObject({ pointer: "/examples/0", message: expect.stringContaining("invalid-example") });
  expect(issues(b.findings)).toEqual(["misspelt-keyword"]);
});

test("what was not checked is in every format, and fails", async () => {
  const files = {
    "a.json": { $schema },
    "db.json": { type: "postgres" },
    "key.json": '{"a" "hunter2"}',
    "data.json": [],
  };
  const formats = ["text", "json", "sarif", "github"];
  for (const { status, stdout } of await Promise.all(formats.map((format) => check(files, "--format", format)))) {
    expect(status).toBe(1);
    for (const part of ["db.json", "doubtful-file", "key.json", "unreadable-file", "data.json"])
      expect(stdout).toContain(part);
    expect(stdout).not.toContain("hunter2");
  }
});
