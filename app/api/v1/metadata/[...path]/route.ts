import { metadata } from "@/server/api/catalogue";
import { route } from "@/server/api/route";

export const GET = route(metadata);
