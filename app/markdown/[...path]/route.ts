import { markdownFile } from "@/server/api/markdown-file";
import { route } from "@/server/api/route";

export const GET = route(markdownFile);
