import { route } from "@/server/api/route";

export const GET = route(({ site }) => ({ status: "ok", schemas: site.registry.documents.length }));
