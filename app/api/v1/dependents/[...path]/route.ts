import { usesOf } from "@/core/links/uses";
import { nodeOf, route } from "@/server/api/route";

export const GET = route((call) => usesOf(call.site.registry, nodeOf(call), "dependents"));
