import { toJSONSchema } from "zod";
import { textResponse } from "@/server/api/responses";
import { route } from "@/server/api/route";
import { configSchema } from "@/server/folder/config-schema";

export const GET = route(() =>
  textResponse(JSON.stringify(toJSONSchema(configSchema), null, 2), "application/schema+json"),
);
