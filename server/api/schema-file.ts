import { pageRoute } from "@/core/addresses";
import { blankExtensions, parseStrictJson } from "@/core/json/parse-json";
import { writeJson } from "@/core/json/write";
import type { SchemaNode } from "@/core/registry/node";
import type { SourceFile } from "@/core/registry/source-file";
import { withBasePath } from "../base-path";
import { documentAt } from "../locate";
import { preferredLocale, wantsPage } from "../negotiate";
import { bundleFile } from "./bundle-file";
import { redirectResponse, textResponse } from "./responses";
import { type Call, documentOf, readable } from "./route";

/** `/schemas/{path}`: the schema as JSON, or with `?bundle` its bundle. A browser that asks for the bare path is sent to the page. */
export function schemaFile(call: Call): Response {
  const { site, path, request } = call;
  if (call.query.has("bundle")) return bundleFile(call);
  const named = documentAt(site.registry, path);
  if (wantsPage(request.headers.get("accept")) && (!named || named.path === path.normalize())) {
    return redirectResponse(
      withBasePath(pageRoute(preferredLocale(request.headers.get("accept-language"), site.config), path)),
    );
  }
  return textResponse(jsonText(readable(call, documentOf(call)).source), "application/schema+json");
}

/** Strict JSON as it is. Comments and trailing commas are only blanked, so that every number keeps its digits. */
export function jsonText({ text, syntax, value }: SourceFile): string {
  if (syntax === "yaml") return `${writeJson(value, 2)}\n`;
  return parseStrictJson(text) === undefined ? blankExtensions(text).replace(/[ \t]+$/gm, "") : text;
}

/** A whole file as `jsonText` gives it, or a part of one. */
export function schemaText({ document, pointer, value }: SchemaNode): string {
  return pointer ? `${writeJson(value, 2)}\n` : jsonText(document.source);
}
