import { parseStrictJson } from "@/core/json/parse-json";
import { isFault, type Problem } from "@/core/messages/report";
import type { SchemaNode } from "@/core/registry/node";
import { targetOf } from "@/core/registry/target";
import { PLACEHOLDER_ORIGIN } from "@/core/registry/uri";
import { pointerFragment } from "@/core/site/addresses";
import { locateKeyword } from "@/core/validate/keyword-location";
import { apiText } from "@/i18n/api";
import { describeProblem } from "@/i18n/messages";
import { type Call, nodeOf, Refusal } from "../api/route";
import { bodyOf, reportOn } from "../api/validate";
import { schemaUrl } from "./links";

/** JSON Schema's Basic output (2020-12 Core, 12.4.2). It has no place for "no verdict", which is a refusal here. */
export async function oneEvaluate(call: Call) {
  const node = nodeOf(call);
  const text = await bodyOf(call);
  if (parseStrictJson(text) === undefined) throw new Refusal(400, apiText(call.locale).notJson);
  const { verdict, messages } = await reportOn(call, { text, target: targetOf(node) });
  const errors = messages.flatMap((message) => message.errors);
  if (verdict === "valid") return { valid: true };
  if (verdict === "invalid") return { valid: false, errors: errors.map((error) => outputUnit(call, node, error)) };
  throw new Refusal(422, errors.map((error) => describeProblem(error, call.locale)).join(" "));
}

function outputUnit(call: Call, root: SchemaNode, problem: Problem) {
  const { fault, instanceLocation } = problem;
  const found = isFault(fault) ? locateKeyword(call.site.registry, root, fault) : undefined;
  const { keywordLocation, node, pointer } = found ?? { keywordLocation: "", node: root, pointer: root.pointer };
  const { resource, document } = node;
  const [base, inside] = resource.uri.startsWith(PLACEHOLDER_ORIGIN)
    ? [schemaUrl(call, document), pointer]
    : [resource.uri, pointer.slice(resource.pointer.length)];
  return {
    valid: false,
    keywordLocation,
    absoluteKeywordLocation: base + (pointerFragment(inside) || "#"),
    instanceLocation,
    error: describeProblem(problem, call.locale),
  };
}
