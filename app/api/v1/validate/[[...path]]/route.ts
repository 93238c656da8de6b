import { route } from "@/server/api/route";
import { validate } from "@/server/api/validate";

export const POST = route(validate);
