import { route } from "@/server/api/route";
import { openApiDocument } from "@/server/openapi/document";

export const GET = route(openApiDocument);
