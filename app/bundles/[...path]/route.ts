import { bundleFile } from "@/server/api/bundle-file";
import { route } from "@/server/api/route";

export const GET = route(bundleFile);
