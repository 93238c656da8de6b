import { expect, expectAccessible, test } from "./fixtures";
import { writeFolder } from "./processes";

const $schema = "https://json-schema.org/draft/2020-12/schema";
const spare = Object.fromEntries(Array.from({ length: 2000 }, (_, i) => [`spare${i}`, { type: "string", default: i }]));

const folder = writeFolder({
  "fine.json": { $schema, title: "Fine", type: "string" },
  "order.json": {
    $schema,
    title: "Order",
    properties: { address: { $ref: "#/$defs/Adress" }, amount: { $ref: "#/$defs/Amount" } },
    $defs: { Address: { type: "object" }, Amount: { oneOf: [{ type: "integer" }, { type: "number" }] } },
  },
  "cut-off.json": '{"type": ',
  "many.json": { $schema, title: "Many", type: "string", $defs: spare },
  "package.json": { name: "data", version: "1.0.0" },
  "gone.i18n.yaml": "nl: {}",
});

test("a schema without issues says so, and folds its hints", async ({ page, serve }) => {
  await page.goto(`${await serve(folder)}/nl/schemas/fine`);
  const section = page.getByRole("region", { name: "Health issues" });
  await expect(page.getByRole("link", { name: "Health 100 van de 100: geen issues" })).toBeVisible();
  await expect(section.getByText("Geen health issues gevonden.")).toBeVisible();
  await expect(section.getByRole("heading", { name: "Geen voorbeelden" })).toBeHidden();
  await section.getByText("2 tips").click();
  await expect(section.getByRole("heading", { name: "Geen voorbeelden" })).toBeVisible();
});

test("a finding names its cause and leads to its line", async ({ page, serve }) => {
  await page.goto(`${await serve(folder)}/en/schemas/order`);
  const finding = page.getByRole("article").filter({ hasText: "Broken reference" });
  await expect(finding).toContainText("Did you mean #/$defs/Address?");
  await expectAccessible(page);
  await finding.getByRole("link", { name: "Line 6" }).click();
  await expect(page.locator("[data-marked]")).toContainText("#/$defs/Adress");
});

test("a definition's page has only its own findings, and the playground confirms the proof", async ({
  page,
  serve,
}) => {
  await page.goto(`${await serve(folder)}/en/schemas/order/-/Amount`);
  const section = page.getByRole("region", { name: "Health issues" });
  await expect(section.getByRole("heading", { level: 3 })).toHaveText(["Overlapping branches"]);
  await section.getByRole("link", { name: "Try this value" }).click();
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "invalid");
});

test("thousands of findings make a bounded section", async ({ page, serve }) => {
  await page.goto(`${await serve(folder)}/en/schemas/many`);
  const section = page.getByRole("region", { name: "Health issues" });
  await expect(section).toContainText("4,000 warnings");
  await expect(section).toContainText("schemadex check lists them all");
  expect((await section.innerHTML()).length).toBeLessThan(25_000);
});

test("the overview has the worst first, and the files that were passed over", async ({ page, serve }) => {
  const url = `${await serve(folder)}/nl/health`;
  await expect(async () => {
    await page.goto(url);
    expect(await page.getByText("De controle loopt nog").count()).toBe(0);
  }).toPass();
  const worst = page.getByRole("region", { name: "Schema's met issues" });
  await expect(worst.getByRole("link")).toHaveText(["cut-off", "Order", "Many"]);
  const passedOver = page.getByRole("region", { name: "Overgeslagen bestanden" });
  await expect(passedOver.getByRole("listitem")).toHaveText(["gone.i18n.yaml", "package.json"]);
  await expectAccessible(page);
});

test("the API gives findings by path and by pointer, translated", async ({ request, serve }) => {
  const api = `${await serve(folder)}/api/v1/health`;
  const get = async (path: string) => (await request.get(`${api}/${path}`)).json();
  expect(await get("cut-off")).toMatchObject({ score: 0, findings: [{ rule: "unreadable-file", severity: "error" }] });
  expect(await get("order?pointer=/$defs/Amount&locale=nl")).toMatchObject({
    score: 85,
    findings: [
      {
        rule: "overlapping-branches",
        pointer: "/$defs/Amount/oneOf",
        message: expect.stringContaining("variant 1"),
        example: expect.any(Number),
      },
    ],
  });
  expect((await request.get(`${api}/absent`)).status()).toBe(404);
});
