import { chromium, type Page, type Request } from "@playwright/test";
import { findBrowser } from "../scripts/browser.mjs";

/** The kilobytes that came over the wire for the addresses that match. */
type Transferred = (addresses: RegExp) => Promise<number>;

export async function withPage<Result>(
  use: (page: Page, transferred: Transferred) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    page.setDefaultTimeout(30_000);
    const requests: Request[] = [];
    page.on("requestfinished", (request) => requests.push(request));
    return await use(page, async (addresses) => {
      const sizes = await Promise.all(
        requests.filter((each) => addresses.test(each.url())).map((each) => each.sizes()),
      );
      return sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0) / 1000;
    });
  } finally {
    await browser.close();
  }
}

/** A number from each performance entry of this type since the page began. */
export function observed(page: Page, type: "layout-shift" | "longtask", since = 0): Promise<number[]> {
  return page.evaluate(
    ([kind, start]) => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: kind, buffered: true });
      const entries = observer.takeRecords().filter(({ startTime }) => startTime >= start);
      return entries.map((entry) => ("value" in entry ? Number(entry.value) : entry.duration));
    },
    [type, since] as const,
  );
}
