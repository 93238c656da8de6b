import { apiText } from "@/i18n/api";
import { problemResponse } from "@/server/api/responses";
import { route } from "@/server/api/route";

export const GET = route(({ path, locale }) => problemResponse(404, apiText(locale).noRoute(`/self/v1/api/${path}`)));
export { GET as POST };
