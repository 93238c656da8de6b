import { openApiDialect } from "../dialects/dialects";
import { KEYWORDS } from "../dialects/keywords";
import { appendPointer, pointerTokens, valueAt } from "../json/pointer";
import { isArray, isObject, type Json, jsonEqual } from "../json/value";
import { writeJson } from "../json/write";
import { inlineSchemas } from "../registry/openapi";
import type { Change } from "./change";
import type { ComparedVersion } from "./pair";
import { hasSchemaAsRoot } from "./schema-places";

/** Members that only document. In an extension, or where authors choose the names, they could be anything. */
const WORDING = new Set(["info", "tags", "externalDocs", "title", "summary", "description", "example", "examples"]);
const VERBATIM = /^(?:enum|const|default|security|scopes|mapping|dependentRequired|x-.*)$/;
const NAMED_BY_AUTHORS = new Set([
  ...[...KEYWORDS].flatMap(([name, { holds }]) => (holds === "map" ? name : [])),
  ...["schemas", "parameters", "headers", "responses", "requestBodies", "securitySchemes", "links", "callbacks"],
  ...["webhooks", "pathItems", "variables", "encoding", "channels", "operations", "messages"],
]);
const METHOD = /^(?:get|put|post|delete|options|head|patch|trace|query)$/;
/** How many levels below a member of the root the parts lie that a reader knows by name. */
const DEPTHS = new Map(Object.entries({ paths: 2, webhooks: 2, components: 2 }));

interface Part {
  /** Without its wording. Undefined where it has nothing else. */
  readonly value: Json | undefined;
  readonly wording: string;
}

/** How two files that only hold schemas differ outside those schemas: in operations, parameters and the like. */
export function uncomparedChanges(old: ComparedVersion | undefined, updated: ComparedVersion | undefined): Change[] {
  const isCompared = (pointer: string) =>
    [old, updated].every(
      (each) =>
        !each ||
        each.registry.definitions(each.document).has(pointer) ||
        valueAt(each.document.source.value, pointer) === undefined,
    );
  const [before, after] = [partsOf(old, isCompared), partsOf(updated, isCompared)];
  // Of OpenAPI's revision only the dialect counts, in which the schemas inside operations are read.
  const dialects = [old, updated].map(dialectOfInlineSchemas);
  if (dialects.every(Boolean)) {
    before.set("openapi", { value: dialects[0], wording: "" });
    after.set("openapi", { value: dialects[1], wording: "" });
  }
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((part): Change[] => {
    const [was, is] = [before.get(part), after.get(part)];
    if (!jsonEqual(was?.value, is?.value)) {
      const status = was?.value === undefined ? "added" : is?.value === undefined ? "removed" : "changed";
      return [{ path: "", variants: [], kind: "uncompared", part, status }];
    }
    const [from, to] = [was?.wording || undefined, is?.wording || undefined];
    return old && updated && from !== to
      ? [{ path: part, variants: [], kind: "description", before: from, after: to }]
      : [];
  });
}

function dialectOfInlineSchemas(version: ComparedVersion | undefined): string | undefined {
  const root = version?.document.source.value ?? null;
  const dialect = openApiDialect(root);
  return dialect && !inlineSchemas(root).next().done ? dialect.name : undefined;
}

function partsOf(version: ComparedVersion | undefined, isCompared: (pointer: string) => boolean): Map<string, Part> {
  const parts = new Map<string, Part>();
  const root = version?.document.source.value;
  if (!version || root === undefined || hasSchemaAsRoot(version.document)) return parts;
  const dialect = openApiDialect(root);
  const definitions = version.registry.definitions(version.document);

  const add = (name: string, whole: Json, start: string, isKnownName: boolean) => {
    const wording: string[] = [];
    const strip = (key: string, value: Json, pointer: string, isKnown: boolean): Json | undefined => {
      if (definitions.has(pointer) && isCompared(pointer)) return undefined;
      if (isKnown && WORDING.has(key)) {
        wording.push(typeof value === "string" ? value : writeJson(value));
        return undefined;
      }
      if (isKnown && VERBATIM.test(key)) return value;
      if (isArray(value)) return value.map((item, index) => strip("", item, `${pointer}/${index}`, true) ?? null);
      if (!isObject(value)) return value;
      const holdsNames = isKnown && NAMED_BY_AUTHORS.has(key);
      const members = Object.entries(value).flatMap(([inner, item]) => {
        const kept = strip(inner, item, appendPointer(pointer, inner), !holdsNames);
        return kept === undefined ? [] : [[inner, kept] as const];
      });
      const heldOnlySchemas = !dialect && members.length === 0 && Object.keys(value).length > 0;
      return heldOnlySchemas ? undefined : Object.fromEntries(members);
    };
    parts.set(nameOfPart(start), { value: strip(name, whole, start, isKnownName), wording: wording.join(" ") });
  };
  const split = (holder: Json, pointer: string, depth: number) => {
    for (const [name, value] of Object.entries(isObject(holder) ? holder : {})) {
      const at = appendPointer(pointer, name);
      const below = pointer ? depth - 1 : (DEPTHS.get(name) ?? 0);
      // The root's own keywords are compared as a schema.
      if (!pointer && (dialect ? name === "openapi" : KEYWORDS.has(name))) continue;
      if (below > 0 && isObject(value) && !WORDING.has(name)) split(value, at, below);
      else add(name, value, at, dialect ? !/^\/components\/[^/]+\//.test(at) : typeof value === "string");
    }
  };
  if (isObject(root)) split(root, "", 0);
  else add("", root, "", false);
  return parts;
}

/** `GET /orders` for an operation, and otherwise the steps to it. */
function nameOfPart(pointer: string): string {
  const tokens = pointerTokens(pointer);
  const [holder, path, method = ""] = tokens;
  return holder === "paths" && METHOD.test(method) ? `${method.toUpperCase()} ${path}` : tokens.join(".");
}
