import { route } from "@/server/api/route";
import { oneEvaluate } from "@/server/one/evaluate";

export const POST = route(oneEvaluate);
