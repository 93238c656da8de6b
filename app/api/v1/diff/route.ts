import { diff } from "@/server/api/diff";
import { route } from "@/server/api/route";

export const GET = route(({ site, query, locale }) =>
  diff(site, query.get("from") ?? "", query.get("to") ?? "", locale),
);
