import { viewAddress } from "@/components/addresses";
import { redirectResponse } from "@/server/api/responses";
import { route } from "@/server/api/route";
import { preferredLocale } from "@/server/negotiate";

export const GET = route(({ site, request }) => {
  const locale = preferredLocale(request.headers.get("accept-language"), site.config);
  return redirectResponse(viewAddress(locale) + new URL(request.url).search);
});
