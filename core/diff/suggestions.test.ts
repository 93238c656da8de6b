import { expect, test } from "vitest";
import { registryWith } from "@/testing/registries";
import { foldersAround, suggestPairs, versionsFile } from "./suggestions";

const paths = [
  "api/v1/a",
  "api/v1/b",
  "api/v2/a",
  "api/v10/a",
  "tool-1.9",
  "tool-1.10",
  "alone-3",
  "iso-3166",
  "iso-4217",
];
const versioned = versionsFile(registryWith(Object.fromEntries(paths.map((path) => [`${path}.json`, {}]))));
const suggested = (chosen?: string) => suggestPairs(versioned, chosen).map(({ from, to }) => `${from} ${to}`);

test("each version is offered with the next, the newest first", () => {
  expect(suggested()).toEqual(["api/v2/ api/v10/", "tool-1.9 tool-1.10", "api/v1/ api/v2/"]);
});

test("a chosen schema is offered with its other versions, the older one first in each pair", () => {
  expect(suggested("api/v2/a#/$defs/X")).toEqual([
    "api/v2/a#/$defs/X api/v10/a#/$defs/X",
    "api/v1/a#/$defs/X api/v2/a#/$defs/X",
  ]);
});

test.each([
  ["api/v1/x/a", "api/v2/x/a#/$defs/X", { from: "api/v1/", to: "api/v2/" }],
  ["api/v1/", "api/v2/", undefined],
  ["tool-1.9", "tool-1.10", undefined],
  ["api/v1/a#/$defs/X", "api/v1/a#/$defs/Y", undefined],
])("the folders around %s and %s", (from, to, folders) => {
  expect(foldersAround(from, to)).toEqual(folders);
});
