import { properties } from "@/server/api/properties";
import { nodeOf, route } from "@/server/api/route";

export const GET = route((call) => properties(call, nodeOf(call)));
