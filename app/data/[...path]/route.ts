import { apiText } from "@/i18n/api";
import { Refusal, route } from "@/server/api/route";

export const GET = route(async ({ site, path, locale }) => {
  const data = path.endsWith(".json") ? await site.loader.read(path.slice(0, -".json".length)) : undefined;
  if (data === undefined) throw new Refusal(404, apiText(locale).noRoute(`/data/${path}`));
  return data;
});
