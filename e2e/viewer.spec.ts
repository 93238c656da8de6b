import { join } from "node:path";
import type { Page } from "@playwright/test";
import { sharedIsAbsent, sharedPath } from "@/testing/shared-material";
import { expect, expectAccessible, test } from "./fixtures";
import { runCli, writeFolder } from "./processes";
import { startStaticHost } from "./static-host";

const object = (title: string, uses: Record<string, string>) => ({
  title,
  type: "object",
  properties: Object.fromEntries(Object.entries(uses).map(([name, $ref]) => [name, { $ref }])),
});

const SHOP = {
  "shop.json": object("Shop", { last: "order.json" }),
  "order.json": { ...object("Order", { buyer: "person.json", note: "gone.json" }), required: ["buyer"] },
  "person.json": object("Person", { home: "my address.json", first: "order.json" }),
  "my address.json": { title: "<b>Address</b>", properties: { street: { type: "string" } } },
};
const users = Array.from({ length: 300 }, (_, n) => [`User${n}`, object("", { key: "#/$defs/Id" })]);
const folder = writeFolder({
  ...SHOP,
  "parcel.json": { title: "Parcel", properties: { to: { oneOf: [{ $ref: "buyer.json" }, { $ref: "seller.json" }] } } },
  "buyer.json": { title: "Buyer" },
  "seller.json": { title: "Seller" },
  "tag.json": { type: "string" },
  "post.json": { properties: { tags: { type: "array", items: { $ref: "tag.json" } } } },
  "types.json": { $defs: { Id: { type: "string" }, ...Object.fromEntries(users) } },
});

const box = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const diagram = (page: Page, name: string) => page.getByRole("region", { name: `Diagram of ${name}` });
const left = async (page: Page, name: string) => Math.round((await box(page, name).boundingBox())?.x ?? Number.NaN);

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a page lists its links, and leads to a diagram that expands and is restored", async ({ page, serve }) => {
  await page.goto(`${await serve(folder)}/en/schemas/order`);
  const dependencies = page.getByRole("table", { name: "Dependencies", exact: true }).getByRole("row");
  await expect(dependencies).toContainText([
    "Schema",
    /gone.json Not found/,
    /Person.*buyer\/properties\/buyer\/\$ref/,
  ]);
  await expect(page.getByRole("table", { name: "Indirect dependencies" })).toContainText("via Person");

  await page.getByRole("link", { name: "Open in JSON Schema Viewer" }).click();
  await expect(box(page, "gone.json")).toContainText("Not found");
  await expect(box(page, "Person").getByRole("img", { name: "Cycle" })).toBeVisible();
  await expect(box(page, "Shop")).toContainText("last");
  await expectAccessible(page);

  await button(page, "Draw <b>Address</b>").click();
  await expect(box(page, "<b>Address</b>")).toBeInViewport({ ratio: 0.999 });
  await button(page, "Zoom out").click();
  await expect(page).toHaveURL(/#at=.*,0\.80$/);
  const before = await left(page, "Order");
  await page.reload();
  await expect(box(page, "<b>Address</b>")).toContainText("street");
  expect(Math.abs((await left(page, "Order")) - before)).toBeLessThanOrEqual(1);
});

test("the keyboard pans, follows the focus and clicks through", async ({ page, serve }) => {
  await page.goto(`${await serve(folder)}/en/viewer?schema=order`);
  await diagram(page, "Order").focus();
  const start = await left(page, "Order");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => left(page, "Order")).toBeLessThan(start);
  await button(page, "Pan left").click();
  await expect.poll(() => left(page, "Order")).toBe(start);
  for (let n = 0; n < 8; n++) await diagram(page, "Order").press("ArrowDown");
  await expect(box(page, "Order")).not.toBeInViewport();
  await page.keyboard.press("Tab");
  await expect(button(page, "2 users of Order")).toBeInViewport();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(diagram(page, "Person")).toBeFocused();
  await page.goBack();
  await expect(diagram(page, "Order")).toBeVisible();
});

test("dragging pans without following the link under the pointer, and the wheel zooms", async ({ page, serve }) => {
  await page.goto(`${await serve(folder)}/en/viewer?schema=order`);
  await box(page, "Shop").getByRole("link").hover();
  const start = await left(page, "Order");
  await page.mouse.down();
  await page.mouse.move(700, 500, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => left(page, "Order")).toBeGreaterThan(start);
  await page.mouse.wheel(0, 500);
  await expect(page).toHaveURL(/schema=order#at=.*,0\.50$/);
});

test("hundreds of users have pages and a filter, on a dark phone too", async ({ page, serve }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${await serve(folder)}/en/viewer?schema=types%23/$defs/Id`);
  await expect(box(page, "Id")).toBeInViewport({ ratio: 0.999 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);

  const group = box(page, "300 users of Id");
  await page.getByRole("button", { name: "Pan to Used by 300 schemas" }).click();
  await expect(group.getByRole("searchbox")).toBeInViewport({ ratio: 0.999 });
  await button(page, "Next page").click();
  await expect(group).toContainText("15–28 of 300");
  await group.getByRole("searchbox").pressSequentially("user299");
  await expect(group.getByRole("link")).toHaveText(["User299"]);
  await button(page, "Draw User299").click();
  await page.getByRole("link", { name: "NL Nederlands" }).click();
  await expect(box(page, "User299")).toContainText("key");
  await expect(page.getByRole("searchbox", { name: "300 gebruikers van Id" })).toHaveValue("user299");
});

test("a page loads the users that it has no room for", async ({ page, serve }) => {
  await page.goto(`${await serve(folder)}/en/schemas/types/-/Id`);
  const section = page.getByRole("region", { name: "This definition is used by" });
  await section.getByRole("button", { name: "Show more" }).click();
  await expect(section.getByRole("row")).toHaveCount(301);
});

test("the branches of a field read as alternatives", async ({ page, serve }) => {
  await page.goto(`${await serve(folder)}/en/viewer?schema=parcel`);
  await expect(box(page, "Parcel").getByRole("listitem")).toHaveText([/^to.*Buyer/, /^or.*Seller/]);
});

test("a field of a link leads to its row, also where the items have none", async ({ page, serve }) => {
  await page.goto(`${await serve(folder)}/en/schemas/tag`);
  await page.getByRole("link", { name: "tags[]" }).click();
  await expect(page.locator("tr[data-marked]")).toHaveAttribute("data-path", "tags");
});

test.describe("without a diagram", () => {
  test.use({ allowedErrors: [/Failed to load resource/] });

  test("it says what to do", async ({ page, serve }) => {
    const site = await serve(folder);
    await page.goto(`${site}/en/viewer?schema=nothing`);
    await expect(page.getByText("The registry has no readable schema nothing.")).toBeVisible();

    await page.goto(`${site}/en/viewer`);
    await page.getByRole("button", { name: "Choose a schema" }).click();
    await page.getByRole("combobox").fill("shop");
    await page.route("**/data/graph/**", (route) => route.abort());
    await page.getByRole("option", { name: /^Shop/ }).click();
    await expect(page.getByRole("heading", { name: "The diagram could not be loaded" })).toBeVisible();
    await expectAccessible(page);
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(box(page, "Order")).toBeVisible();
  });
});

test("it works on a static site, and no other page loads its code", async ({ page }) => {
  const out = join(writeFolder({}), "site");
  expect(await runCli(["build", writeFolder(SHOP), "--out", out, "--base-path", "/repo"])).toMatchObject({ status: 0 });
  const host = await startStaticHost(out, "/repo");
  const scripts = new Set<string>();
  page.on("request", (request) => request.resourceType() === "script" && scripts.add(request.url()));
  const hasLayoutCode = async () => {
    const texts = await Promise.all([...scripts].map(async (url) => (await fetch(url)).text()));
    return texts.some((text) => text.includes("ranksep"));
  };
  try {
    await page.goto(`${host.url}/en/schemas/person`);
    expect(await hasLayoutCode()).toBe(false);
    await page.getByRole("link", { name: "Open in JSON Schema Viewer" }).click();
    await box(page, "<b>Address</b>").getByRole("link").click();
    await expect(diagram(page, "<b>Address</b>")).toBeVisible();
    expect(await hasLayoutCode()).toBe(true);
    await page.goBack();
    await expect(diagram(page, "Person")).toBeVisible();
    await page.getByRole("link", { name: "Schema page" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Person");
  } finally {
    await host.stop();
  }
});

test("MCP's Implementation has its users on the page and in the API", async ({ page, serve }) => {
  test.skip(sharedIsAbsent, "The corpus is absent.");
  const site = await serve(sharedPath("corpus/mcp/schemas"));
  await page.goto(`${site}/en/schemas/2025-11-25/schema/-/Implementation`);
  const rows = (name: string) => page.getByRole("table", { name }).getByRole("row");
  await expect(rows("This definition is used by")).toContainText(["InitializeRequestParams", "InitializeResult"]);
  await expect(rows("Used indirectly by").last()).toContainText(
    /ClientRequest.*InitializeRequest → InitializeRequestParams/,
  );

  const answer = await page.request.get(`${site}/api/v1/dependents/2025-11-25/schema?pointer=/$defs/Implementation`);
  expect(await answer.json()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ at: "/$defs/InitializeRequestParams/properties/clientInfo/$ref", direct: true }),
      expect.objectContaining({ at: "/$defs/InitializeResult/properties/serverInfo/$ref", direct: true }),
      expect.objectContaining({ at: "/$defs/ClientRequest/anyOf/0/$ref", direct: false }),
    ]),
  );
});
