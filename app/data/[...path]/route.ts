import { wordsFor } from "@/i18n/locales";
import { Refusal, route } from "@/server/api/route";

export const GET = route(async ({ site, path, locale }) => {
  const data = path.endsWith(".json") ? await site.loader.read(path.slice(0, -".json".length)) : undefined;
  if (data === undefined) throw new Refusal(404, wordsFor(locale).api.noRoute(`/data/${path}`));
  return data;
});
