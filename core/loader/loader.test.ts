import { expect, test } from "vitest";
import { loaderOf } from "@/testing/pastes";
import { registryWith } from "@/testing/registries";
import { openTarget } from "./loader";

test("a file with `#` in its name is found beside the file that its name starts with", async () => {
  const loader = loaderOf(registryWith({ "a.json": { type: "string" }, "a#b.json": { type: "number" } }));
  expect((await openTarget(loader, "a#b"))?.node?.value).toEqual({ type: "number" });
  expect(await openTarget(loader, "a#c")).toMatchObject({ path: "a", node: undefined });
});
