import { KEYWORDS } from "../../dialects/keywords";
import { honours } from "../../dialects/walk";
import { kindsOfType } from "../../examples/kinds";
import { profileOf } from "../../examples/profile";
import { formulaOf } from "../../examples/translate";
import { isArray, isJsonType, isObject, type Json, jsonEqual, member } from "../../json/value";
import { EMPTY_SCOPE, followReference } from "../../registry/dynamic-scope";
import { keywordValue, type SchemaNode } from "../../registry/node";
import type { Registry } from "../../registry/registry";
import { verdictOf } from "../../validate/verdict";
import type { Hit } from "../finding";
import type { DocumentRule } from "../rule";
import { declaredTypes, type Spot } from "../spots";

const MOST_HOPS = 16;
/** Keywords that do nothing without one of these beside them. */
const PARTNERS = new Map([
  ["if", ["then", "else"]],
  ["then", ["if"]],
  ["else", ["if"]],
  ["minContains", ["contains"]],
  ["maxContains", ["contains"]],
]);

export const ignoredKeyword: DocumentRule = function* ({ registry, spots }) {
  for (const spot of spots) {
    const { node, schema } = spot;
    const { dialect } = node.resource;
    const written = Object.keys(schema).filter((keyword) => constrains(keyword, schema[keyword]));
    const at = (keywords: readonly string[]) => `${node.pointer}/${keywords[0]}`;

    const unknown = written.filter((keyword) => !dialect.keywords.has(keyword));
    if (refusesNull(spot)) unknown.push("nullable");
    if (unknown.length > 0) yield { code: "not-in-dialect", at: at(unknown), keywords: unknown, dialect: dialect.name };

    if (dialect.nullable && schema.nullable === true && schema.type === undefined && rejectsNull(spot)) {
      yield { code: "without-partner", at: at(["nullable"]), keyword: "nullable", partners: ["type"] };
    }

    let silenced = written.filter(
      (keyword) =>
        dialect.keywords.has(keyword) && !honours(dialect, schema, keyword) && !targetSaysSo(registry, node, keyword),
    );
    if (silenced.includes("type") && targetHasType(spot)) {
      silenced = silenced.filter((keyword) => keyword !== "type");
    }
    if (silenced.length > 0) {
      yield { code: "beside-reference", at: at(silenced), keywords: silenced, dialect: dialect.name };
    }

    const counting = written.filter((keyword) => honours(dialect, schema, keyword));
    const types = declaredTypes(spot.unit);
    const forOthers = types ? counting.filter((keyword) => !suits(keyword, types)) : [];
    if (types && forOthers.length > 0) yield { code: "not-for-type", at: at(forOthers), keywords: forOthers, types };
    else for (const hit of lonely(spot, counting)) yield hit;
  }
};

/** Whether anything is lost when this is ignored: it is neither an annotation, nor a value that allows everything. */
function constrains(keyword: string, value: Json | undefined): boolean {
  const known = KEYWORDS.get(keyword);
  if (!known || known.descriptive) return false;
  if (["const", "enum", "not", "if", "contains"].includes(keyword)) return true;
  if (keyword === "uniqueItems") return value === true;
  if (value === 0) return !/^min[A-Z]/.test(keyword);
  return value !== true && !((isObject(value) || isArray(value)) && Object.keys(value).length === 0);
}

/** OpenAPI 3.0's way to allow null, in a dialect that doesn't have it. */
function refusesNull({ unit, schema }: Spot): boolean {
  return schema.nullable === true && declaredTypes(unit)?.includes("null") === false;
}

/** Beside a reference it is silenced, and reported as that. */
function rejectsNull({ schema, unit }: Spot): boolean {
  return schema.$ref === undefined && verdictOf(unit, null) === false;
}

/** Whether the reference by itself lets through no other types than the `type` beside it. */
function targetHasType({ unit, schema }: Spot): boolean {
  const kinds = [schema.type].flat().reduce((set: number, type) => set | (isJsonType(type) ? kindsOfType(type) : 0), 0);
  const profile = profileOf(formulaOf(unit));
  return profile !== undefined && (profile.may & ~kinds) === 0;
}

/** A keyword beside a reference often only repeats what the target says. */
function targetSaysSo(registry: Registry, start: SchemaNode, keyword: string): boolean {
  const value = member(start.value, keyword);
  let target = followReference(registry, start, "$ref", EMPTY_SCOPE);
  for (let hops = 0; target && hops < MOST_HOPS; hops++) {
    if (jsonEqual(keywordValue(target, keyword), value)) return true;
    target = followReference(registry, target, "$ref", EMPTY_SCOPE);
  }
  return false;
}

function suits(keyword: string, types: readonly string[]): boolean {
  const type = KEYWORDS.get(keyword)?.type;
  return !type || types.includes(type) || (type === "number" && types.includes("integer"));
}

function* lonely({ node, schema }: Spot, keywords: readonly string[]): Iterable<Hit> {
  for (const keyword of keywords) {
    const at = `${node.pointer}/${keyword}`;
    const partners = PARTNERS.get(keyword);
    if (partners?.every((partner) => !(partner in schema))) yield { code: "without-partner", at, keyword, partners };
    if (keyword === "additionalItems" && !isArray(schema.items)) yield { code: "without-tuple", at };
  }
}
