import { bundleText } from "@/core/bundle/bundle";
import { textResponse } from "./responses";
import { type Call, documentOf, readable } from "./route";

/** `/bundles/{path}.json`: the schema with all that it references. */
export function bundleFile(call: Call): Response {
  const document = readable(call, documentOf(call));
  return textResponse(bundleText(call.site.registry, document), "application/schema+json");
}
