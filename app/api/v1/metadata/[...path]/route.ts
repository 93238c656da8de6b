import { metadata } from "@/server/api/metadata";
import { route } from "@/server/api/route";

export const GET = route(metadata);
