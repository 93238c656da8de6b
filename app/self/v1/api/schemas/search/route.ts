import { route } from "@/server/api/route";
import { oneSearch } from "@/server/one/entries";

export const GET = route(oneSearch);
