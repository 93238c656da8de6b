import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { ownMaterialIsAbsent, sharedPath } from "../testing/shared-material";
import { expect, expectAccessible, test } from "./fixtures";
import { writeFolder } from "./processes";

const string = { type: "string" };
const numbered = (count: number, prefix: string, value: unknown) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${prefix}${index}`, value]));

const FOLDER = writeFolder({
  "order.json": {
    title: "Order",
    type: "object",
    properties: {
      id: { ...string, description: "The **number** <img src=x onerror=alert(1)>" },
      posted: { type: "boolean" },
      address: { type: "object", properties: { street: string, zip: string }, required: ["zip"] },
      payment: { oneOf: [{ $ref: "#/$defs/Card" }, { $ref: "#/$defs/Transfer" }] },
      parts: { type: "array", items: { $ref: "#" } },
      country: { enum: Object.keys(numbered(3000, "c", 0)) },
    },
    required: ["id"],
    if: { properties: { posted: { const: true } }, required: ["posted"] },
    then: { required: ["address"] },
    $defs: {
      Card: { type: "object", properties: { digits: string }, required: ["digits"] },
      Transfer: { type: "object", properties: { iban: string } },
      Colour: { enum: ["red", "green"] },
    },
  },
  "wide.json": {
    properties: numbered(3000, "p", { $ref: "#/$defs/Pick" }),
    $defs: { Pick: { oneOf: [{ properties: { left: string } }, { properties: { right: string } }] } },
  },
});

const row = (page: Page, path: string) => page.locator(`tr[data-path="${path}"]`);
const paths = (page: Page) =>
  page.locator("tr[data-path]").evaluateAll((rows) => rows.map((each) => each.getAttribute("data-path")));

/** Opens a page, and waits until the table's controls work. */
async function open(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator(".property-table").evaluate(async (table) => {
    // React marks an element when it takes it over.
    while (!Object.keys(table).some((key) => key.startsWith("__reactProps"))) await new Promise(requestAnimationFrame);
  });
}

test("the reference schema has the reference page's rows", async ({ page, serve }) => {
  test.skip(ownMaterialIsAbsent, "The cases, the reference and the recordings are absent.");
  const expected = readFileSync(sharedPath("reference/page.nl.txt"), "utf8")
    .split("\n")
    .map((line) => line.split("\t"))
    .filter(([, , required]) => required === "Ja" || required === "Nee")
    .map(([path, , required, details]) => [path, required, details?.replace(/^- ?/, "")]);
  await open(page, `${await serve(sharedPath("reference/schemas"))}/nl/schemas/mcp/initialize/request`);
  const cells = await page
    .locator("tr[data-path]")
    .evaluateAll((rows) => rows.map((each) => [0, 2, 3].map((index) => each.children[index]?.textContent)));
  expect(cells).toEqual(expected);
});

test("rows say what the schema does, and text stays text", async ({ page, serve }) => {
  await open(page, `${await serve(FOLDER)}/nl/schemas/order`);
  await expect(row(page, "address")).toContainText("Voorwaardelijk");
  await expect(row(page, "address")).toContainText("Verplicht als posted gelijk is aan true");
  await expect(row(page, "id").locator("strong")).toHaveText("number");
  await expect(row(page, "id")).toContainText("<img src=x onerror=alert(1)>");
  await expect(row(page, "parts").getByRole("link", { name: "dit schema" })).toBeVisible();
  await row(page, "posted").getByRole("link", { name: "Toon in de bron" }).click();
  await expect(page.locator(new URL(page.url()).hash)).toContainText('"posted"');
  await page.getByRole("link", { name: "Card" }).first().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Card");
});

test("the address restores the filter, required only and the picked variant", async ({ page, serve }) => {
  await open(page, `${await serve(FOLDER)}/en/schemas/order`);
  await page.getByRole("button", { name: "Transfer" }).click();
  await page.getByRole("searchbox", { name: "Filter properties" }).fill("PAYMENT");
  await expect(page).toHaveURL(/\?filter=PAYMENT&variant=payment:2$/);
  await page.reload();
  await expect.poll(() => paths(page)).toEqual(["payment", "payment.iban"]);

  await page.getByRole("searchbox", { name: "Filter properties" }).fill("nothing like it");
  await page.getByRole("button", { name: "Clear the filter" }).click();
  await page.getByRole("button", { name: "Required only" }).click();
  await expect(page).toHaveURL(/required=1/);
  await page.reload();
  await expect.poll(() => paths(page)).toEqual(["id", "address", "address.zip"]);
});

test("rows fold and unfold by keyboard, and a long enum opens", async ({ page, serve }) => {
  await open(page, `${await serve(FOLDER)}/en/schemas/order`);
  await page.getByRole("button", { name: "Properties of address" }).press("Enter");
  await expect(row(page, "address.zip")).toHaveCount(0);
  await expect(row(page, "address")).toContainText("Show 2 properties");
  await page.getByRole("button", { name: "Unfold all" }).press("Space");
  await expect(row(page, "address.zip")).toBeVisible();
  await row(page, "country").getByRole("button", { name: "Show more" }).click();
  await expect(row(page, "country").getByText("c2999")).toBeVisible();
});

test("what wasn't sent is loaded from data files alone", async ({ page, serve }) => {
  const url = await serve(FOLDER);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page, `${url}/en/schemas/wide`);
  expect(requests.filter((each) => each.includes("/data/extract/"))).toEqual([]);

  await page.getByRole("button", { name: "Properties of p7", exact: true }).click();
  await expect(row(page, "p7.left")).toBeVisible();
  await page.getByRole("button", { name: "with right" }).click();
  await expect(row(page, "p7.right")).toBeVisible();
  await page.getByRole("button", { name: /^Show [\d,]+ more properties$/ }).click();
  await expect(row(page, "p700")).toBeVisible();
  await page.getByRole("searchbox", { name: "Filter properties" }).fill("p2999");
  await expect(row(page, "p2999")).toBeVisible();
  expect(requests.filter((each) => each.includes("/api/"))).toEqual([]);
});

test("a permalink finds its row in another variant, or the nearest row", async ({ page, serve }) => {
  const url = `${await serve(FOLDER)}/en/schemas/wide`;
  await open(page, `${url}#row-p2500.right`);
  await expect(row(page, "p2500.right")).toBeInViewport();
  await expect(row(page, "p2500.right").getByRole("link").first()).toBeFocused();
  await page.reload();
  await expect(row(page, "p2500.right")).toBeInViewport();
  await page.evaluate(() => location.assign("#row-p1200.absent"));
  await expect(row(page, "p1200")).toBeInViewport();
});

test.describe("without the extract", () => {
  test.use({ allowedErrors: [/503/] });
  test("the table says so, and tries again", async ({ page, serve }) => {
    await open(page, `${await serve(FOLDER)}/en/schemas/wide`);
    await page.route("**/data/extract/**", (route) => route.fulfill({ status: 503 }), { times: 1 });
    await page.getByRole("button", { name: "Properties of p7", exact: true }).click();
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(row(page, "p7.left")).toBeVisible();
  });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("the rows and a definition's own values can be read", async ({ page, serve }) => {
    const url = await serve(FOLDER);
    await page.goto(`${url}/en/schemas/order`);
    await expect(row(page, "payment.digits")).toBeVisible();
    await expect(page.getByRole("searchbox", { name: "Filter properties" })).toBeHidden();
    await page.goto(`${url}/en/schemas/order/-/Colour`);
    await expect(page.getByRole("region", { name: "Properties" })).toContainText("Enum: red, green");
  });
});

for (const [locale, colorScheme, width] of [
  ["nl", "light", 360],
  ["en", "dark", 1440],
] as const) {
  test(`the table is accessible in ${locale}, ${colorScheme}, at ${width} px`, async ({ page, serve }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await open(page, `${await serve(FOLDER)}/${locale}/schemas/order`);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  });
}

test("the API has the rows of every variant, and says when it has not all", async ({ request, serve }) => {
  const api = `${await serve(FOLDER)}/api/v1/properties`;
  const order = await (await request.get(`${api}/order`)).json();
  expect(order.truncated).toBe(false);
  expect(order.rows).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ path: "payment.digits", type: ["string"], required: "conditional" }),
      expect.objectContaining({ path: "payment.iban", required: false }),
    ]),
  );
  expect((await (await request.get(`${api}/wide`)).json()).truncated).toBe(true);
  expect((await (await request.get(`${api}/order?pointer=/$defs/Card`)).json()).rows).toMatchObject([
    { path: "digits", required: true },
  ]);
});

test("the table is served as Markdown", async ({ request, serve }) => {
  const url = `${await serve(FOLDER)}/markdown`;
  const card = await request.get(`${url}/nl/order/-/Card.md`);
  expect(card.headers()["content-type"]).toBe("text/markdown; charset=utf-8");
  expect(await card.text()).toContain("| `digits` | string | Ja |  |");
  expect(await (await request.get(`${url}/en/order.md`)).text()).toContain("`payment.iban`");
  for (const path of ["en/absent.md", "en/order", "fr/order.md"])
    expect((await request.get(`${url}/${path}`)).status()).toBe(404);
});
