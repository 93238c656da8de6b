import { LOCALES, wordsFor } from "@/i18n/locales";
import { expect, test } from "./fixtures";
import { writeFolder } from "./processes";

const folder = writeFolder({ "order.json": { properties: { size: { type: "integer" } }, examples: [{ size: 1 }] } });

/** A sentence of each area that a browser may get, and of one that it never needs. */
const SAMPLES = LOCALES.flatMap((locale) => {
  const words = wordsFor(locale);
  return Object.entries({
    compare: words.compare.intro,
    faults: words.faults.nameOf(""),
    playground: words.playground.needsScript,
    search: words.search.none,
    site: words.site.notFound.advice,
    table: words.table.containedItem,
    tableControls: words.tableControls.partlyFolded,
  }).map(([area, sentence]) => ({ name: `${locale} ${area}`, sentence }));
});

for (const locale of ["en", "nl"]) {
  test(`a page in ${locale} downloads only the words that it needs`, async ({ page, serve }) => {
    const site = await serve(folder);
    for (const [path, areas] of [
      ["schemas/order", ["search", "tableControls"]],
      ["playground?schema=order", ["faults", "playground", "search"]],
    ] as const) {
      await page.goto(`${site}/${locale}/${path}`);
      // The search opens once the page's scripts run.
      await expect(async () => {
        await page.keyboard.press("/");
        await expect(page.getByRole("dialog")).toBeVisible({ timeout: 200 });
      }).toPass();
      const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      const scripts = fetched.filter((url) => /\/(?:_next|words)\/.*\.js$/.test(url));
      const code = (await Promise.all(scripts.map(async (url) => (await page.request.get(url)).text()))).join();
      const found = SAMPLES.filter(({ sentence }) => code.includes(sentence)).map(({ name }) => name);
      expect(found).toEqual(areas.map((area) => `${locale} ${area}`));
    }
  });
}
