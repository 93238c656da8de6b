import { route } from "@/server/api/route";
import { typesFile } from "@/server/api/types-file";

export const GET = route(typesFile);
