import { strFromU8, strToU8, zlibSync } from "fflate";
import { viewAddress } from "../site/addresses";
import type { Shared } from "./shared";

/**
 * A link that opens the playground with this content, and with `target` chosen. The content stands in the fragment,
 * which browsers never send.
 */
export function playgroundLink(locale: string, target: string | undefined, shared: Shared): string {
  const { text, schema, lenient, formats } = shared;
  const bytes = zlibSync(strToU8(JSON.stringify({ text, schema, lenient: lenient || undefined, formats })));
  const base64url = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${viewAddress(locale, "playground", { schema: target })}#v1.${base64url}`;
}
