import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { observed, withPage } from "./browser";
import { atMost, type Figure, percentile } from "./figures";
import { MCP, scratchFolder } from "./material";
import { withRegistry } from "./processes";

const PLAYGROUND = `/en/playground?schema=${encodeURIComponent("2025-11-25/schema#/$defs/ListToolsResult")}`;

export async function* weight(): AsyncGenerator<Figure> {
  yield* await withRegistry(MCP, ({ url }) =>
    withPage(async (page, transferred) => {
      await page.goto(`${url}/nl/schemas/2025-11-25/schema/-/InitializeRequest`, { waitUntil: "networkidle" });
      const shift = (await observed(page, "layout-shift")).reduce((sum, value) => sum + value, 0);
      return [
        atMost("JavaScript on a schema page, gzipped", await transferred(/\.js$/), 170, "KB"),
        atMost("Its layout shift", shift, 0, "CLS"),
      ];
    }),
  );
}

export async function* playground(): AsyncGenerator<Figure> {
  yield* await withRegistry(MCP, ({ url }) =>
    withPage(async (page) => {
      const { promise: released, resolve: release } = deferred();
      await page.route("**/generated/monaco*", (route) => released.then(() => route.continue()));
      await page.goto(url + PLAYGROUND, { waitUntil: "commit" });
      await verdict(page, "valid");
      await page.getByRole("tabpanel").getByRole("textbox").fill(toolList(10_000).replace('"tools"', '"tool"'));
      await verdict(page, "invalid");
      const early = await page.evaluate(() => performance.now());
      release();
      await page.locator(".monaco-editor .view-line").first().waitFor();
      return [
        {
          work: "Verdict on a paste with Monaco held back",
          measured: `${Math.round(early)} ms after navigating`,
          target: "before Monaco",
          holds: true,
        },
        atMost("Keystroke to verdict on 10 KB, 95th percentile", percentile(await keystrokes(page), 0.95), 100, "ms"),
        atMost("Longest main-thread task while 5 MB is opened and checked", await longestTask(page), 200, "ms"),
      ];
    }),
  );
}

function deferred() {
  let resolve = () => {};
  const promise = new Promise<void>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

function toolList(bytes: number): string {
  const tool = (index: number) => ({
    name: `tool-${index}`,
    description: "Looks a parcel up by its number.",
    inputSchema: { type: "object", properties: { number: { type: "string" } }, required: ["number"] },
  });
  const list = (length: number) =>
    JSON.stringify({ tools: Array.from({ length }, (_, index) => tool(index)) }, null, 2);
  return list(Math.ceil((bytes * 10) / list(10).length));
}

function verdict(page: Page, name: string): Promise<void> {
  return page.locator(`[role=status][data-verdict=${name}][aria-busy=false]`).waitFor();
}

/** Mends and breaks the name `tools` in turn, so that each key changes the verdict. */
async function keystrokes(page: Page): Promise<number[]> {
  await page.getByRole("tabpanel").getByRole("textbox").focus();
  for (const key of ["ControlOrMeta+Home", "ArrowDown", "End", ...Array(4).fill("ArrowLeft")])
    await page.keyboard.press(key);
  const times: number[] = [];
  for (let round = 0; round < 100; round++) {
    const timer = await page.evaluateHandle(() => ({
      done: new Promise<number>((resolve) => {
        let pressed = 0;
        addEventListener("keydown", ({ timeStamp }) => (pressed = timeStamp), { capture: true, once: true });
        const observer = new MutationObserver(() => {
          observer.disconnect();
          resolve(performance.now() - pressed);
        });
        observer.observe(document.body, { subtree: true, attributeFilter: ["data-verdict"] });
      }),
    }));
    await page.keyboard.press(round % 2 ? "Backspace" : "s");
    times.push(await timer.evaluate(({ done }) => done));
    await page.waitForTimeout(100);
  }
  return times;
}

async function longestTask(page: Page): Promise<number> {
  const file = join(scratchFolder(), "tools.json");
  writeFileSync(file, toolList(5_000_000));
  const since = await page.evaluate(() => performance.now());
  await page.locator("input[type=file]").setInputFiles(file);
  await verdict(page, "valid");
  await page.waitForTimeout(1000);
  return Math.max(0, ...(await observed(page, "longtask", since)));
}
