import { listFolder } from "@/server/api/list";
import { route } from "@/server/api/route";

export const GET = route(listFolder);
