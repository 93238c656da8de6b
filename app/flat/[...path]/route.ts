import { flatFile } from "@/server/api/flat-file";
import { route } from "@/server/api/route";

export const GET = route(flatFile);
