import { route } from "@/server/api/route";
import { oneLinks } from "@/server/one/links";

export const GET = route((call) => oneLinks(call, "dependencies"));
