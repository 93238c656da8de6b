import { expect, test } from "vitest";
import { registryWith } from "@/testing/registries";
import { readDataFile } from "../jobs/data-files";
import { createLoader } from "../loader/loader";
import { type SourceLine, sourcesJob } from "./sources";

const registry = registryWith({
  "a.json": { $defs: { A: { type: "string", minLength: 1 } } },
  "b.json": { $defs: { Z: {}, A: { type: "string", minLength: 2, maxLength: 9 } } },
  "wide.json": JSON.stringify({ $defs: { A: { type: "string", minLength: 1 } } }, null, 4),
  "c.yaml": "$defs:\n  A:\n    type: string\n  B:\n    type: integer\n",
});

async function rows(from?: string, to?: string): Promise<string[]> {
  const loader = createLoader((name) => readDataFile(registry, name));
  const cell = (line?: SourceLine) => (line ? `${line.number} ${line.tokens.map(([text]) => text).join("")}` : "");
  return (await sourcesJob({ from, to }, { loader, progress() {} })).flatMap(({ isChanged, rows }) =>
    rows.map(({ old, updated }) => `${cell(old)} ${isChanged ? "≠" : "="} ${cell(updated)}`.trim()),
  );
}

test("a definition's lines are aligned, and keep their numbers", async () => {
  expect(await rows("a#/$defs/A", "b#/$defs/A")).toEqual([
    '3 "A": { = 4 "A": {',
    '4   "type": "string", = 5   "type": "string",',
    '5   "minLength": 1 ≠ 6   "minLength": 2,',
    '≠ 7   "maxLength": 9',
    "6 } = 8 }",
  ]);
});

test("the width of an indent is no difference", async () => {
  expect((await rows("a", "wide")).filter((row) => row.includes("≠"))).toEqual([]);
});

test("a removed YAML definition ends before the next", async () => {
  expect(await rows("c#/$defs/A")).toEqual(["2 A: ≠", "3   type: string ≠"]);
});
