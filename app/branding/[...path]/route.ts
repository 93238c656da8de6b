import { apiText } from "@/i18n/api";
import { Refusal, route } from "@/server/api/route";

export const GET = route(({ site: { logo }, path, locale }) => {
  if (logo?.route !== `/branding/${path}`) throw new Refusal(404, apiText(locale).noRoute(`/branding/${path}`));
  return new Response(logo.bytes, { headers: { "content-type": logo.type } });
});
