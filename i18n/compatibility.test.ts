import { expect, it } from "vitest";
import { describeDoubt } from "./compatibility";
import { LOCALES, wordsFor } from "./locales";

it.each(LOCALES)("names what a verdict depends on in %s", (locale) => {
  for (const cause of ["reference", "invalid-pattern", "pattern", "format"] as const) {
    expect(describeDoubt({ cause, detail: "a.json" }, wordsFor(locale))).toContain("`a.json`");
  }
});
