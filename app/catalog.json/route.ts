import { editorCatalog } from "@/server/api/editor-catalog";
import { route } from "@/server/api/route";

export const GET = route(editorCatalog);
