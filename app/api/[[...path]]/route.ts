import { wordsFor } from "@/i18n/locales";
import { problemResponse } from "@/server/api/responses";
import { route } from "@/server/api/route";

export const GET = route(({ path, locale }) => problemResponse(404, wordsFor(locale).api.noRoute(`/api/${path}`)));
export { GET as POST };
