import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LOCALES, wordsFor } from "./locales";

const SOURCE = "node_modules/monaco-editor/esm/vs";

// The numbers change with each release of Monaco.
test("each of Monaco's numbers still stands for the sentence that was translated", () => {
  const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .filter((name) => /^(?:base|editor|platform)\b.*\.js$/.test(name))
    .map((name) => `${SOURCE}/${name}`);
  const calls = files.flatMap((file) => [...readFileSync(file, "utf8").matchAll(/localize2?\((\d+), (["'])(.*?)\2/g)]);
  const english = new Map(calls.map(([, number, , text]) => [Number(number), text]));
  const monaco = LOCALES.flatMap((locale) => wordsFor(locale).monaco);
  expect(monaco.map(([number]) => [number, english.get(number)])).toEqual(monaco.map((row) => row.slice(0, 2)));
});
