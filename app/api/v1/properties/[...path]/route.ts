import { properties } from "@/server/api/properties";
import { nodeOf, route } from "@/server/api/route";

export const GET = route((call) => properties(call.site.registry, nodeOf(call), call.locale));
