import { route } from "@/server/api/route";
import { oneMetadata } from "@/server/one/entries";

export const GET = route(oneMetadata);
