import { expect, it } from "vitest";
import { subjectOf } from "@/testing/registries";
import { pairDocuments } from "./pair";

function pairs(old: object, updated: object): string[] {
  const version = (schema: object) => {
    const { registry, node } = subjectOf(schema);
    return { registry, document: node.document };
  };
  return pairDocuments(version(old), version(updated)).map(
    (pair) => `${pair.name}: #${pair.old?.node.pointer ?? "none"} #${pair.updated?.node.pointer ?? "none"}`,
  );
}

it("pairs by name across keywords, and lists what was removed and added", () => {
  expect(pairs({ definitions: { a: {}, b: {} } }, { $defs: { c: {}, a: {} } })).toEqual([
    "null: # #",
    "a: #/definitions/a #/$defs/a",
    "b: #/definitions/b #none",
    "c: #none #/$defs/c",
  ]);
});

it("keeps nested definitions of one name apart", () => {
  const holder = (keyword: string) => ({ [keyword]: { id: {} } });
  const old = { definitions: { a: holder("definitions"), b: holder("definitions") } };
  const updated = { $defs: { b: holder("$defs"), a: holder("$defs") } };
  expect(pairs(old, updated)).toContain("id: #/definitions/a/definitions/id #/$defs/a/$defs/id");
});

it("follows a definition that moved", () => {
  expect(pairs({ $defs: { a: { $defs: { id: {} } } } }, { $defs: { id: {} } })).toContain(
    "id: #/$defs/a/$defs/id #/$defs/id",
  );
});
