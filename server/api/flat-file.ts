import { bundleText } from "@/core/bundle/bundle";
import { lastSegment } from "@/core/registry/target";
import { pointerFragment } from "@/core/site/addresses";
import { apiText } from "@/i18n/api";
import { locatePage } from "../locate";
import { textResponse } from "./responses";
import { type Call, Refusal, readableSource } from "./route";

/** `/flat/{path}.json`, for editors. They ignore a URL's fragment, so a definition has a file that refers to it. */
export function flatFile(call: Call): Response {
  const { site, segments, locale } = call;
  const name = segments.at(-1);
  const page = name?.endsWith(".json") ? locatePage(site.registry, segments.with(-1, name.slice(0, -5))) : undefined;
  if (!page) throw new Refusal(404, apiText(locale).noSchema(call.path));
  const { document, definition } = page;
  readableSource(call, document);
  const whole = `../../${encodeURIComponent(lastSegment(document.path))}.json`;
  const text = definition
    ? `${JSON.stringify({ $ref: whole + pointerFragment(definition.pointer) })}\n`
    : bundleText(site.registry, document, { flat: true });
  return textResponse(text, "application/schema+json");
}
