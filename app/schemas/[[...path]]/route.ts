import { route } from "@/server/api/route";
import { schemaFile } from "@/server/api/schema-file";

export const GET = route(schemaFile);
