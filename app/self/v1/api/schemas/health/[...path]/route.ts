import { route } from "@/server/api/route";
import { oneHealth } from "@/server/one/health";

export const GET = route(oneHealth);
