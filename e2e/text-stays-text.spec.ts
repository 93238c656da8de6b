import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { playgroundOn } from "./playground-page";
import { runCli, writeFolder } from "./processes";
import { startStaticHost } from "./static-host";

const MARKUP = `</script></title>"'><img src=x onerror=alert(1) id=injected><!--`;
const MARKDOWN = "[link](javascript:alert(1)) ![image](https://example.invalid/x.png) <b id=injected>";
const ESCAPES = "\u001b[2J\u001b]0;x\u0007\r\n::error::x";
const TEXT = `${MARKUP} ${MARKDOWN} ${ESCAPES}`;
const FILE = `<img src=x id=injected>"'$(x)\u001b[2J`;

const schema = (type: string) => ({
  title: TEXT,
  description: TEXT,
  properties: { [TEXT]: { type, description: TEXT, default: TEXT, format: TEXT }, b: { $ref: "javascript:alert(1)" } },
  required: [TEXT],
  examples: [{ [TEXT]: TEXT }],
  $defs: { [TEXT]: { enum: [TEXT], title: TEXT } },
});
const folder = writeFolder({
  "schemadex.json": {
    name: TEXT,
    description: TEXT,
    footerLinks: [{ label: TEXT, url: "https://example.org/" }],
    collections: { v1: { title: TEXT, description: TEXT, owner: TEXT, contact: "javascript:alert(1)" } },
  },
  [`v1/${FILE}.json`]: schema("string"),
  [`v1/${FILE}.i18n.yaml`]: { nl: { "": { title: TEXT, description: TEXT } } },
  [`v2/${FILE}.json`]: schema("number"),
  [`${FILE}.json`]: `{"$schema": "https://json-schema.org/draft/2020-12/schema", "a": ${MARKUP}`,
  [`data ${FILE}.json`]: [],
  "message.txt": { [TEXT]: TEXT, [`${TEXT}2`]: 1 },
});
const [OLD, NEW] = ["v1", "v2"].map((version) => `${version}/${encodeURIComponent(FILE)}`);

/** The fixture fails on a request to another origin and on anything that the policy had to block. */
async function visitEveryScreen(page: Page, url: string) {
  const expectInert = async () => {
    await expect(page.locator("body")).toContainText("id=injected");
    await expect(page.locator('#injected, img:not([src="/icon.svg"]), a[href^="javascript" i]')).toHaveCount(0);
  };
  const pages = ["", "/schemas/v1", `/schemas/${encodeURIComponent(FILE)}`, "/health", `/schemas/${OLD}`];
  for (const route of pages) {
    await page.goto(`${url}/nl${route}`);
    await expectInert();
  }
  await page.locator("#definitions a[href*='/-/']").click();
  await expect(page).toHaveURL(/\/-\//);
  await expectInert();
  const screens = [
    ["?q=injected", page.getByRole("option").first()],
    [`/viewer?schema=${OLD}`, page.getByRole("main").getByText("javascript:alert(1)").first()],
    [`/compare?from=${OLD}&to=${NEW}`, page.getByRole("link", { name: "Try on the new version" }).first()],
  ] as const;
  for (const [route, sign] of screens) {
    await page.goto(`${url}/en${route}`);
    await expect(sign).toBeVisible();
    await expectInert();
  }
  const { lines, expectVerdict, awaitMonaco } = playgroundOn(page);
  await page.goto(`${url}/en/playground?schema=${NEW}`);
  await expectVerdict("invalid");
  await awaitMonaco();
  // The editor gets its schema after it appears, and a hover that is open doesn't change.
  await expect(async () => {
    await page.mouse.move(0, 0);
    await lines
      .locator(".view-line")
      .nth(1)
      .hover({ position: { x: 40, y: 8 } });
    await expect(page.locator(".monaco-hover").getByText("<b id=injected>").first()).toBeVisible({ timeout: 3000 });
  }).toPass();
  await expectInert();
}

test("on every screen of a server", async ({ page, serve }) => {
  await visitEveryScreen(page, await serve(folder));
});

test("on every screen of a static site", async ({ page }) => {
  const out = writeFolder({});
  expect(await runCli(["build", folder, "--out", out])).toMatchObject({ status: 0 });
  const host = await startStaticHost(out, "");
  await visitEveryScreen(page, host.url).finally(() => page.close().then(host.stop));
});

test("in Markdown, in types and in headers", async ({ serve }) => {
  const url = await serve(folder);
  const { default: MarkdownIt } = await import("markdown-it");
  const permissive = new MarkdownIt({ html: true });
  permissive.validateLink = () => true;
  const table = await (await fetch(`${url}/markdown/en/${OLD}.md`)).text();
  const { stdout: changes } = await runCli(["diff", "v1", "v2", "--schemas", folder, "--format", "markdown"]);
  for (const markdown of [table, changes]) {
    expect(markdown).toContain("injected");
    expect(permissive.render(markdown)).not.toMatch(/<(?:img|b |!--|\/script)|href="javascript/);
    expect(markdown).not.toContain("\u001b");
  }
  const types = await fetch(`${url}/types/${OLD}.ts`);
  expect(types.headers.get("content-type")).toBe("text/plain; charset=utf-8");
  expect(await types.text()).not.toContain("\u001b");
  const headers = { accept: "text/html" };
  const moved = await fetch(`${url}/schemas/a%0D%0Aset-cookie:%20x`, { headers, redirect: "manual" });
  expect([moved.headers.get("location"), moved.headers.has("set-cookie")]).toEqual([
    "/en/schemas/a%0D%0Aset-cookie%3A%20x",
    false,
  ]);
});

test("on the terminal", async () => {
  for (const args of [
    ["check", folder, "--hints"],
    ["check", folder, "--format", "github"],
    ["diff", "v1", "v2", "--schemas", folder],
    ["validate", join(folder, "message.txt"), "--schemas", folder, "--schema", `v2/${FILE}`],
    ["validate", join(folder, `v1/${FILE}.i18n.yaml`), "--schemas", folder],
    ["validate", TEXT, "--schemas", folder],
    ["serve", TEXT],
    ["check", "--format", TEXT],
  ]) {
    const { stdout, stderr } = await runCli(args);
    expect(stdout + stderr).toContain("id=injected");
    expect(stdout + stderr, args.join(" ")).not.toMatch(/[^\P{Cc}\n]|^\s*::error::x/mu);
  }
});
