import fc from "fast-check";
import { expect, it } from "vitest";
import { pageRoute, pointerFragment } from "@/core/addresses";
import { appendPointer, pointerTokens, valueAt } from "@/core/json/pointer";
import { formatTarget } from "@/core/registry/target";
import { decodeOnce } from "@/core/registry/uri";
import { anchoredPath, propertyPath, rowAnchor } from "@/core/schema/row-path";
import { registryWith } from "@/testing/registries";
import { documentAt, locatePage } from "./locate";

const BITS = ["..", "%2F", "%00", "%", "~0", "~1", "~", "#/", "/-/", ".json", "$defs", "__proto__", "e\u0301", "😀"];
const bit = fc.constantFrom(...BITS, ...'/\\.-#?&+ "[]*:a0é\n');
const wellFormed = fc.array(bit, { maxLength: 5 }).map((bits) => bits.join(""));
const text = fc.oneof(wellFormed, wellFormed, fc.string({ unit: "binary" }), fc.constant("\ud800"));
const fileName = fc
  .array(
    wellFormed.filter((name) => /^[^./][^/]*$/.test(name)),
    { minLength: 1, maxLength: 3 },
  )
  .map((segments) => `${segments.join("/")}.json`);
const RUNS = { seed: 1, numRuns: 2000 };

it("leads from the address and the target of any definition in any file back to it", () => {
  const law = fc.property(fileName, fc.uniqueArray(text, { maxLength: 4 }), (name, names) => {
    const $defs = Object.fromEntries(names.map((each) => [each, {}]));
    const registry = registryWith({ [name]: { type: "object", $defs } });
    const document = documentAt(registry, name);
    if (!document) throw new Error("The file is not found by its name.");
    for (const definition of [undefined, ...registry.definitions(document).values()]) {
      const { pathname } = new URL(pageRoute("en", document.path, definition?.slug), "http://localhost");
      expect(locatePage(registry, pathname.split("/").slice(3).map(decodeOnce))).toEqual({ document, definition });
      const pointer = definition?.pointer ?? "";
      expect(registry.node(formatTarget(document.path, pointer))?.pointer).toBe(pointer);
    }
  });
  fc.assert(law, RUNS);
});

it("finds a document of the registry, or nothing, for any path, target or reference", () => {
  const law = fc.property(fc.array(text, { maxLength: 4 }), (parts) => {
    const asked = parts.join("");
    const registry = registryWith({ "a.json": { $id: parts[0], $ref: asked, $defs: { a: {} } } });
    const [own] = registry.documents;
    const references = own ? registry.referencesFrom(own) : [];
    const found = [documentAt(registry, asked), locatePage(registry, parts)?.document, registry.node(asked)?.document];
    expect(references).toHaveLength(1);
    expect([...found, references[0]?.to.document].filter((each) => each && each !== own)).toEqual([]);
    expect(valueAt(Object.create(null), `/${asked}`)).toBeUndefined();
  });
  fc.assert(law, RUNS);
});

it("reads back any pointer and any row's anchor", () => {
  const law = fc.property(fc.array(text, { maxLength: 4 }), (names) => {
    const pointer = appendPointer("", ...names);
    expect(pointerTokens(pointer)).toEqual(names);
    expect(decodeOnce(pointerFragment(pointer).slice(1))).toBe(pointer.toWellFormed());
    const path = names.reduce(propertyPath, "");
    expect(anchoredPath(new URL(`#${rowAnchor(path)}`, "http://localhost").hash.slice(1))).toBe(path);
  });
  fc.assert(law, RUNS);
});

it("a definition's address in an unreadable file leads to that file", () => {
  const registry = registryWith({ "a.json": '{"$defs": {"A": {"type": "string"} "B": {}}}' });
  expect(locatePage(registry, ["a", "-", "A"])?.document.source.problem?.cause).toBe("comma-expected");
});
