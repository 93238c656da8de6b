import { route } from "@/server/api/route";
import { oneList } from "@/server/one/entries";

export const GET = route(oneList);
