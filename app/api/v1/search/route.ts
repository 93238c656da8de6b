import { route } from "@/server/api/route";
import { searchRoute } from "@/server/api/search";

export const GET = route(searchRoute);
