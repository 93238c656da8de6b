import { expect, test } from "vitest";
import { registryWith } from "@/testing/registries";
import { doubtfulFile } from "./doubtful-file";

test("a file that might be a schema is reported, and plain data is not", () => {
  const { passedOver } = registryWith({ "a.json": { type: "text" }, "b.json": { name: "B" } });
  expect(passedOver.map((file) => [file.name, doubtfulFile(file).length])).toEqual([
    ["a.json", 1],
    ["b.json", 0],
  ]);
});
