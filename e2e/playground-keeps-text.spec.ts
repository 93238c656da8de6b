import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import { playgroundRoute } from "@/core/share/link";
import { expect, test } from "./fixtures";
import { playgroundOn } from "./playground-page";
import { writeFolder } from "./processes";

// The ways in which a user's text could be lost, changed, or swapped for another.

const order = (required: string[]) => ({
  $schema: "https://json-schema.org/draft/2020-12/schema",
  type: "object",
  required,
  properties: { kind: { const: "order" }, size: { enum: ["small", "large"] } },
  examples: [{ kind: "order", size: "small" }],
});
const folder = writeFolder({ "v1/order.json": order(["kind"]), "v2/order.json": order(["kind", "size"]) });
const ORDER = "/en/playground?schema=v2/order";
const MISSPELT = '{"kind": "order", "size": "lage"}';

/** 6 MB that no compression fits into session storage, with a fault in the last of its 101 lines. */
const LARGE_LOG = Array.from({ length: 100 }, (_, line) => {
  const noise = createHash("shake256", { outputLength: 45_000 }).update(`${line}`).digest("base64");
  return `{"kind": "order", "size": "small", "note": "${noise}"}\n`;
})
  .concat(MISSPELT)
  .join("");

/** Its script has arrived when it takes a file that is dragged over it. */
async function openHome(page: Page, site: string) {
  await page.goto(`${site}/en`);
  await page.waitForFunction(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([], "a.log"));
    return !dispatchEvent(new DragEvent("dragleave", { dataTransfer, cancelable: true }));
  });
}

async function drop(page: Page, ...files: Buffer[]) {
  const dataTransfer = await page.evaluateHandle(
    (contents) => {
      const transfer = new DataTransfer();
      for (const bytes of contents) transfer.items.add(new File([new Uint8Array(bytes)], "a.json"));
      return transfer;
    },
    files.map((file) => [...file]),
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
}

test("Format changes only the layout of YAML, and Monaco has no formatter of its own", async ({ page, serve }) => {
  const { lines, result, button, paste, awaitMonaco } = playgroundOn(page);
  await page.goto(`${await serve(folder)}${ORDER}`);
  await awaitMonaco();
  await paste("kind:   order\nids:   [012345678, 0755, +31612345678, 0.12345678901234567890]");
  await expect(result).toContainText("Read as YAML");
  await page.keyboard.press("F1");
  await page.keyboard.type("Format Document");
  await expect(page.getByText("0 Results", { exact: true })).toBeAttached();
  await page.keyboard.press("Escape");
  await button("Format").click();
  await expect
    .poll(async () => (await lines.innerText()).replaceAll("\u00a0", " "))
    .toContain("ids: [012345678, 0755, +31612345678, 0.12345678901234567890]");
});

test("the address follows Bring back, and Back shows the text that was there", async ({ page, serve }) => {
  const { lines, button, expectVerdict } = playgroundOn(page);
  const site = await serve(folder);
  await page.goto(site + playgroundRoute("en", undefined, { text: `{"kind": "order"}\n${MISSPELT}` }));
  await button("v2 rejects it").click();
  await expect(page).toHaveURL(/schema=v2/);
  await button("Bring back").click();
  await expect(page).toHaveURL(`${site}/en/playground`);
  await page.reload();
  await expect(lines).toContainText("lage");

  await page.goto(`${site}${ORDER}`);
  await expectVerdict("valid");
  await page.goBack();
  await expect(lines).toContainText("lage");
  await expectVerdict("invalid");
});

test("a damaged link shows no other text in its place", async ({ page, serve }) => {
  const { result } = playgroundOn(page);
  await page.goto((await serve(folder)) + playgroundRoute("en", "v2/order", { text: MISSPELT }).slice(0, -5));
  await expect(page.getByText("This link is damaged")).toBeVisible();
  await expect(result).toContainText("Nothing to check yet");
});

test("6 MB from the home page outlast a reload, and only this tab can read them", async ({ page, serve }) => {
  const { lines, field, paste, awaitMonaco, expectVerdict } = playgroundOn(page);
  await openHome(page, await serve(folder));
  await paste(LARGE_LOG, page.getByRole("textbox", { name: "Message or log" }));
  await expect(page.getByRole("heading", { name: "Line 101" })).toBeVisible();
  await page.reload();
  await awaitMonaco();
  await page.getByRole("button", { name: /^Line 101,/ }).click();
  await expect(lines).toContainText("lage");
  // The text was there before Monaco, so there is nothing to undo.
  await field.press("ControlOrMeta+Z");
  await expectVerdict("invalid");

  const onDisk = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const records = (await Promise.all(stores.map((store) => store.matchAll()))).flat();
    return Promise.all(records.map(async (record) => (await record.text()).includes("order")));
  });
  expect(onDisk).toEqual([false]);
});

test.describe("in the plain editor", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("undo takes back a fix, and then the typing", async ({ page, serve }) => {
    const { field, button, paste, expectVerdict } = playgroundOn(page);
    await page.goto(`${await serve(folder)}${ORDER}`);
    await expectVerdict("valid");
    await paste('{"size": "lage", ');
    await page.keyboard.type('"kind": "order"}');
    await button('Use "large"').click();
    await expectVerdict("valid");
    for (const [keys, text] of [
      ["Z", '{"size": "lage", "kind": "order"}'],
      ["Z", '{"size": "lage", '],
      ["Shift+Z", '{"size": "lage", "kind": "order"}'],
      ["Shift+Z", '{"size": "large", "kind": "order"}'],
    ] as const) {
      await page.keyboard.press(`ControlOrMeta+${keys}`);
      await expect(field).toHaveValue(text);
    }
  });

  for (const hasRoom of [true, false]) {
    test(`a large text is ${hasRoom ? "kept" : "missed aloud"}, not swapped for an older`, async ({ page, serve }) => {
      const { field, button, paste, expectVerdict } = playgroundOn(page);
      // As on a site that is served over plain HTTP.
      if (!hasRoom) await page.addInitScript("delete window.caches");
      page.on("dialog", (dialog) => dialog.accept());
      await page.goto((await serve(folder)) + playgroundRoute("en", "v1/order", { text: '{"kind": "order"}' }));
      await expectVerdict("valid");
      await page.reload();
      await expectVerdict("valid");
      await paste(LARGE_LOG);
      await expectVerdict("invalid");
      if (hasRoom) await page.waitForFunction(() => JSON.stringify(sessionStorage).includes("sealed"));
      await page.getByRole("link", { name: "Nederlands" }).click();
      if (hasRoom) return expect(page.getByRole("heading", { name: "Regel 101" })).toBeVisible();
      await expect(page.getByText("kon niet worden bewaard")).toBeVisible();
      await expect(field).toHaveValue("");
      await button("Terughalen").click();
      await expect(field).toHaveValue('{"kind": "order"}');
    });
  }

  test("a file in UTF-16 reads as one in UTF-8, and of several none is opened", async ({ page, serve }) => {
    const { field, expectVerdict } = playgroundOn(page);
    const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");
    await openHome(page, await serve(folder));
    await drop(page, utf16('{"kind": "order",\r\n"to": "Zoë 🙂"}'));
    await expectVerdict("valid");
    await expect(field).toHaveValue('{"kind": "order",\n"to": "Zoë 🙂"}');
    await drop(page, utf16(MISSPELT).swap16());
    await expect(field).toHaveValue(MISSPELT);
    await drop(page, Buffer.from("1"), Buffer.from("2"));
    await expect(page.getByText("one file at a time")).toBeVisible();
    await expect(field).toHaveValue(MISSPELT);
  });

  test("a file is read as its name says, until it is changed", async ({ page, serve }) => {
    const { field, expectVerdict } = playgroundOn(page);
    await openHome(page, await serve(folder));
    await drop(page, Buffer.from('{"kind": "order", "size": "small"}\nDone'));
    await expectVerdict("unreadable");
    await page.reload();
    await expectVerdict("unreadable");
    await field.fill('{"kind": "order", "size": "large"}\nDone');
    await expectVerdict("valid");
  });
});
