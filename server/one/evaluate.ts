import { pointerFragment } from "@/core/addresses";
import { locateKeyword } from "@/core/explain/keyword-location";
import { codeOf, isSchemaFault } from "@/core/messages/fault";
import type { MessageReport, PlacedFault } from "@/core/messages/report";
import type { SchemaNode } from "@/core/registry/node";
import { targetOf } from "@/core/registry/target";
import { PLACEHOLDER_ORIGIN } from "@/core/registry/uri";
import { wordsFor } from "@/i18n/locales";
import { describeMessageFault } from "@/i18n/messages";
import { type Call, nodeOf, Refusal } from "../api/route";
import { bodyOf, reportOn } from "../api/validate";
import { schemaUrl } from "./links";

/** JSON Schema's Basic output (2020-12 Core, 12.4.2). It has no place for "no verdict", which is a refusal here. */
export async function oneEvaluate(call: Call) {
  const node = nodeOf(call);
  const text = await bodyOf(call);
  const { verdict, messages, omitted } = await reportOn(call, { text, target: targetOf(node), syntax: "json" });
  if (messages.some(isNoJson)) throw new Refusal(400, wordsFor(call.locale).api.notJson);
  const errors = messages.flatMap((message) => message.errors);
  if (verdict === "valid") return { valid: true };
  if (verdict !== "invalid")
    throw new Refusal(422, errors.map((error) => describeMessageFault(error, wordsFor(call.locale))).join(" "));
  const units = errors.map((error) => outputUnit(call, node, error));
  if (omitted?.errors) {
    const error = wordsFor(call.locale).messages.omitted(omitted.errors, omitted.warnings);
    units.push({
      valid: false,
      keywordLocation: "",
      absoluteKeywordLocation: locationOf(call, node, node.pointer),
      instanceLocation: "",
      error,
    });
  }
  return { valid: false, errors: units };
}

function isNoJson({ verdict, errors, warnings, omitted = [] }: MessageReport): boolean {
  const codes = [...errors, ...warnings].map(codeOf).concat(omitted);
  return verdict === "unreadable" ? !codes.includes("too-deep") : codes.includes("not-strict-json");
}

function locationOf(call: Call, { resource, document }: SchemaNode, pointer: string): string {
  const [base, inside] = resource.uri.startsWith(PLACEHOLDER_ORIGIN)
    ? [schemaUrl(call, document), pointer]
    : [resource.uri, pointer.slice(resource.pointer.length)];
  return base + (pointerFragment(inside) || "#");
}

function outputUnit(call: Call, root: SchemaNode, fault: PlacedFault) {
  const found = isSchemaFault(fault) ? locateKeyword(call.site.registry, root, fault) : undefined;
  const { keywordLocation, node, pointer } = found ?? { keywordLocation: "", node: root, pointer: root.pointer };
  return {
    valid: false,
    keywordLocation,
    absoluteKeywordLocation: locationOf(call, node, pointer),
    instanceLocation: fault.instanceLocation,
    error: describeMessageFault(fault, wordsFor(call.locale)),
  };
}
