import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Ajv } from "ajv";
import service from "vscode-json-languageservice";
import { parse as parseYaml } from "yaml";
import { sharedIsAbsent, sharedPath } from "../testing/shared-material";
import { expect, expectAccessible, test } from "./fixtures";
import { runCli, writeFolder } from "./processes";

const ODD = `it's "$(odd)" #1`;
const address = (zip: string) => ({
  type: "object",
  properties: { zip: { $ref: zip }, floor: { $ref: "#/$defs/Floor" } },
  $defs: { Floor: { type: "integer" } },
});
const FOLDER = writeFolder({
  "schemadex.json": { fileMatch: { "far/person": ["*.person.json"], "far/address#/$defs/Floor": ["*.floor.json"] } },
  "near/person.json": { properties: { home: { $ref: "places/address.json" } } },
  "near/places/address.json": address("../zip.yaml"),
  "near/zip.yaml": "type: string",
  "far/person.json": {
    $id: "https://far.invalid/person",
    properties: { home: { $ref: "https://far.invalid/a/address" } },
  },
  "far/address.json": { $id: "https://far.invalid/a/address", ...address("urn:example:zip#code") },
  "far/zip.json": { $id: "urn:example:zip", $defs: { Code: { $anchor: "code", type: "string" } } },
  [`${ODD}.json`]: { $defs: { [ODD]: { properties: { home: { $ref: "far/address.json" } } } } },
});
const FAULTY = '{ "home": { "zip": 1, "floor": "2" } }';
const FAULTS = ['Incorrect type. Expected "string".', 'Incorrect type. Expected "integer".'];

/** What VS Code shows for a file, given its `json.schemas` setting. It can reach only the registry. */
async function diagnose(
  registry: string,
  schemas: { url: string; fileMatch?: string[] }[],
  name: string,
  text: string,
) {
  const editor = service.getLanguageService({
    schemaRequestService: async (uri) => {
      if (!uri.startsWith(`${registry}/`)) throw new Error("It is not in the registry.");
      return (await fetch(uri)).text();
    },
    workspaceContext: { resolveRelativePath: (relative, base) => new URL(relative, base).href },
  });
  editor.configure({ schemas: schemas.map(({ url, fileMatch }) => ({ uri: url, fileMatch })) });
  const file = service.TextDocument.create(`file:///${name}`, "json", 1, text);
  return (await editor.doValidation(file, editor.parseJSONDocument(file))).map(({ message }) => message);
}

test("VS Code's language service follows relative references between the files as they are", async ({ serve }) => {
  const url = await serve(FOLDER);
  const schemas = [{ url: `${url}/schemas/near/person.json`, fileMatch: ["*.json"] }];
  expect(await diagnose(url, schemas, "a.json", FAULTY)).toEqual(FAULTS);
});

test("from the catalog it loads a schema whose identifiers point elsewhere, and a definition", async ({ serve }) => {
  const url = await serve(FOLDER);
  const catalog = await (await fetch(`${url}/catalog.json`)).json();
  expect(await diagnose(url, catalog.schemas, "a.person.json", FAULTY)).toEqual(FAULTS);
  expect(await diagnose(url, catalog.schemas, "a.person.json", '{ "home": { "zip": "1" } }')).toEqual([]);
  expect(await diagnose(url, catalog.schemas, "a.floor.json", '"2"')).toEqual([FAULTS[1]]);
  expect(await diagnose(url, catalog.schemas, "other.json", FAULTY)).toEqual([]);

  test.skip(sharedIsAbsent, "SchemaStore's own schema for catalogs is absent.");
  const format = JSON.parse(readFileSync(sharedPath("corpus/schemastore/schemas/schema-catalog.json"), "utf8"));
  const ajv = new Ajv({ formats: { uri: URL.canParse } });
  expect(ajv.validate(format, catalog), ajv.errorsText()).toBe(true);
});

test("the lines on a schema's page work as copied, whatever its name", async ({ serve, page }) => {
  const url = await serve(FOLDER);
  await page.goto(`${url}/en/schemas/${encodeURIComponent(ODD)}`);
  await page.getByRole("region", { name: "Definitions" }).getByRole("link", { name: "odd" }).click();
  await page.getByText("In editors and tools").click();
  const lines = page.getByRole("group").filter({ hasText: "In editors and tools" }).getByRole("code");
  await expect(lines.first()).toContainText(url);
  await expectAccessible(page);
  const [vscode, modeline = "", curl = "", reference = ""] = await lines.allTextContents();

  const [setting] = JSON.parse(`{${vscode}}`)["json.schemas"];
  expect(await diagnose(url, [setting], setting.fileMatch[0].replace("*", "a"), FAULTY)).toEqual(FAULTS);
  expect(/^# yaml-language-server: \$schema=(\S+)$/.exec(modeline)?.[1]).toBe(setting.url);
  expect(parseYaml(reference)).toEqual({ $ref: setting.url });
  const { stdout } = await promisify(execFile)("sh", ["-c", curl], { cwd: writeFolder({ "message.json": FAULTY }) });
  expect(JSON.parse(stdout).results).toMatchObject([{ schema: `${ODD}#/$defs/${ODD}`, valid: false }]);
});

test("the static site has the catalog and what it points at, and a mistaken target is named", async () => {
  const fileMatch = { a: ["a.json"], b: ["b.json"] };
  const folder = writeFolder({
    "schemadex.json": { url: "https://a.example", fileMatch },
    "a.json": { type: "string" },
  });
  const out = join(writeFolder({}), "site");
  const { status, stderr } = await runCli(["build", folder, "--out", out, "--base-path", "/repo", "--locale", "en"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining('`fileMatch` names "b"') });
  const read = (name: string) => readFileSync(join(out, name), "utf8");
  expect(JSON.parse(read("catalog.json")).schemas).toEqual([
    { name: "a", description: "a", fileMatch: ["a.json"], url: "https://a.example/repo/flat/a.json" },
  ]);
  expect(JSON.parse(read("flat/a.json"))).toMatchObject({ type: "string" });
  expect(read("en/schemas/a/index.html")).toContain("Download with curl");
});
