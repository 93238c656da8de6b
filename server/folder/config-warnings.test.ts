import { expect, onTestFinished, test, vi } from "vitest";
import { writeFolder } from "@/e2e/processes";
import { folderSource } from "@/server/sources/folder/folder-source";
import { openFolder } from "./read-folder";

const idle = (key: string) => `\`collections\` names "${key}", which is no folder with schemas here.`;

test.each<[string, string[]]>([
  ["vendr", [`${idle("vendr")} Did you mean "vendor"?`]],
  ["vendor/Geo", [`${idle("vendor/Geo")} Did you mean "vendor/geo"?`]],
  ["elsewhere", [idle("elsewhere")]],
  ["vendor", []],
  ["./vendor/geo/", []],
  ["vendor/geo/point", []],
  [".", []],
])("the collection %s is opened with the remarks %j", (key, remarks) => {
  const error = vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => error.mockRestore());
  const settings = { collections: { [key]: { owner: "Geo team" } } };
  openFolder(folderSource(writeFolder({ "vendor/geo/point.json": { type: "string" }, "schemadex.json": settings })));
  expect(error.mock.calls.flat()).toEqual(remarks);
});
