import { wordsFor } from "@/i18n/locales";
import { Refusal, route } from "@/server/api/route";

export const GET = route(({ site: { logo }, path, locale }) => {
  if (logo?.route !== `/branding/${path}`) throw new Refusal(404, wordsFor(locale).api.noRoute(`/branding/${path}`));
  return new Response(logo.bytes, { headers: { "content-type": logo.type } });
});
