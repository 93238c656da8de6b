import { appendFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, expectAccessible, test } from "./fixtures";
import { writeFolder } from "./processes";

const revision = (number: number) => ({
  "schemadex.json": { name: `Registry ${number}` },
  "order.json": { title: `Order ${number}`, properties: { line: { $ref: "parts/line.json" } } },
  "parts/line.json": { title: `Item ${number}`, properties: { [`field${number}`]: {} }, required: [`field${number}`] },
});

test("files half-written, renamed and deleted under load give no 5xx, and no stale page", async ({ serve }) => {
  const folder = writeFolder(revision(0));
  const url = await serve(folder);
  const ask = async (route: string) => {
    const answer = await fetch(url + route, route.includes("validate") ? { method: "POST", body: '{"line": {}}' } : {});
    return { status: answer.status, text: await answer.text() };
  };
  const routes = [
    ...["/en/schemas/order", "/nl/schemas/parts", "/bundles/order.json", "/types/order.ts", "/api/v1/properties/order"],
    ...["/api/v1/validate/order", "/api/v1/search?q=item", "/en", "/en/health", "/api/v1/diff?from=order&to=order"],
  ];
  const failures: string[] = [];
  let isChanging = true;
  const load = routes.map(async (route) => {
    do {
      const { status } = await ask(route);
      if (status >= 500) failures.push(`${route}: ${status}`);
      await setTimeout(10);
    } while (isChanging);
  });

  const last = 20;
  for (let number = 1; number <= last; number++) {
    renameSync(join(folder, "parts"), join(folder, "old"));
    await setTimeout(15);
    rmSync(join(folder, number % 5 ? "old" : ""), { recursive: true });
    for (const [name, content] of Object.entries(revision(number))) {
      const text = JSON.stringify(content);
      writeFolder({ [name]: "" }, folder);
      writeFileSync(join(folder, name), text.slice(0, 12));
      await setTimeout(number * 3);
      appendFileSync(join(folder, name), text.slice(12));
    }
  }
  isChanging = false;
  await Promise.all(load);
  expect(failures).toEqual([]);

  await expect.poll(async () => (await ask("/en/schemas/order")).text).toContain(`field${last}`);
  for (const route of routes.slice(0, -1)) {
    const numbers = [...(await ask(route)).text.matchAll(/(?:Registry |Order |Item |field)(\d+)/g)].map(([, n]) => n);
    expect([route, ...new Set(numbers)]).toEqual([route, `${last}`]);
  }
});

test("a link that is pointed at a new checkout is followed, and so are edits there", async ({ serve }) => {
  const [current, next] = ["current", "next"].map((name) => join(writeFolder({}), name));
  symlinkSync(writeFolder(revision(1)), current);
  const url = await serve(current);
  const page = async () => (await fetch(`${url}/en/schemas/order`)).text();
  expect(await page()).toContain("field1");
  const checkout = writeFolder(revision(2));
  symlinkSync(checkout, next);
  renameSync(next, current);
  await expect.poll(page).toContain("field2");
  writeFolder(revision(3), checkout);
  await expect.poll(page).toContain("field3");
});

test("a folder above is swapped for a new one, and the site says so while there is none", async ({ serve }) => {
  const top = writeFolder({});
  writeFolder(revision(1), join(top, "app/registry/schemas"));
  const url = await serve(join(top, "app/registry/schemas"));
  const page = async () => (await fetch(`${url}/en/schemas/order`)).text();
  expect(await page()).not.toContain("out of date");
  writeFolder(revision(2), join(top, "new/registry/schemas"));
  renameSync(join(top, "app"), join(top, "old"));
  await expect.poll(page).toMatch(/may be out of date.*folder can.*field1/s);
  renameSync(join(top, "new"), join(top, "app"));
  await expect.poll(page).toContain("field2");
  writeFolder(revision(3), join(top, "app/registry/schemas"));
  await expect.poll(page).toContain("field3");
  expect(await page()).not.toContain("out of date");
});

test("under a broken configuration edits show, new files wait, and the site says so", async ({ serve, page }) => {
  const folder = writeFolder(revision(1));
  const url = await serve(folder);
  const get = (route: string) => fetch(url + route);
  writeFolder({ ...revision(2), "schemadex.json": '{"ignore": ["secr', "secret.json": { type: "string" } }, folder);
  await expect.poll(async () => (await get("/en/schemas/order")).text()).toMatch(/Registry 1.*has a mistake.*field2/s);
  expect((await get("/schemas/secret.json")).status).toBe(404);
  await page.goto(`${url}/nl/health`);
  await expect(page.getByRole("complementary", { name: "Deze site is mogelijk niet actueel" })).toBeVisible();
  expect(await page.content()).not.toMatch(/secr|schemadex-\w{6}\b/);
  await expectAccessible(page);
  writeFolder({ "schemadex.json": {} }, folder);
  await expect.poll(async () => (await get("/schemas/secret.json")).status).toBe(200);
  expect(await (await get("/en/schemas/order")).text()).not.toContain("out of date");
});
