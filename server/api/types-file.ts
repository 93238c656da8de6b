import { wordsFor } from "@/i18n/locales";
import { textResponse } from "./responses";
import { type Call, documentOf, Refusal, readable } from "./route";

/** `/types/{path}.ts`: the TypeScript types of a schema and its definitions. */
export async function typesFile(call: Call): Promise<Response> {
  const document = readable(call, documentOf({ ...call, path: call.path.replace(/\.ts$/, "") }));
  const outcome = await call.site.run("types", { path: document.path });
  if (outcome.status !== "done") throw new Refusal(422, wordsFor(call.locale).api.typesTooSlow(document.path));
  return textResponse(outcome.output ?? "", "text/plain; charset=utf-8");
}
