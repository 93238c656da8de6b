import type { Page } from "@playwright/test";
import { expect } from "./fixtures";

/** What the playground's tests do and look at. */
export function playgroundOn(page: Page) {
  const result = page.getByRole("status");
  const panel = page.getByRole("tabpanel");
  const field = panel.getByRole("textbox");
  return {
    result,
    field,
    /** The lines that Monaco shows. */
    lines: panel.locator(".view-lines"),
    button: (name: string | RegExp) => page.getByRole("button", { name }),
    async expectVerdict(verdict: string) {
      await expect(result).toHaveAttribute("aria-busy", "false");
      await expect(result).toHaveAttribute("data-verdict", verdict);
    },
    async awaitMonaco() {
      await expect(panel.locator(".monaco-editor")).toBeVisible();
      await expect(field).toHaveCount(1);
    },
    /** Replaces the text of a field through the clipboard. */
    async paste(text: string, into = field) {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await page.evaluate((it) => navigator.clipboard.writeText(it), text);
      await into.focus();
      await page.keyboard.press("ControlOrMeta+A");
      await page.keyboard.press("ControlOrMeta+V");
    },
  };
}
