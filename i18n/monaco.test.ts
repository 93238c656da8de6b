import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { monaco } from "./nl/monaco";

// The numbers change with each release of Monaco.
test("each of Monaco's numbers still stands for the sentence that was translated", () => {
  const files = globSync("node_modules/monaco-editor/esm/vs/{base,editor,platform}/**/*.js");
  const calls = files.flatMap((file) => [...readFileSync(file, "utf8").matchAll(/localize2?\((\d+), (["'])(.*?)\2/g)]);
  const english = new Map(calls.map(([, number, , text]) => [Number(number), text]));
  expect(monaco.map(([number]) => [number, english.get(number)])).toEqual(monaco.map((row) => row.slice(0, 2)));
});
