import { LIMITS } from "@/core/limits";
import type { Report, ValidateInput } from "@/core/messages/report";
import { validateText } from "@/core/messages/validate-text";
import { targetOf } from "@/core/registry/target";
import { messagesText, toResults } from "@/i18n/messages";
import { type Call, nodeOf, Refusal, type Scope } from "./route";

/** The results for the text in a request's body, under the schema at the call's path if it has one. */
export async function validate(call: Call) {
  const { path, request } = call;
  const target = path ? targetOf(nodeOf(call)) : undefined;
  const lenient = ["", "1", "true"].includes(choice(call, "lenient", ["1", "0", "true", "false", ""]) ?? "0");
  const formats = choice(call, "formats", ["all", "none"]);
  const syntax = /yaml/i.test(request.headers.get("content-type") ?? "") ? "yaml" : undefined;
  const report = await reportOn(call, { text: await bodyOf(call), target, lenient, formats, syntax });
  return {
    results: toResults(report, call.locale),
    skipped: report.skipped.map(({ line, lastLine }) => ({ line, lastLine })),
  };
}

export async function reportOn({ site, locale, signal }: Scope, input: ValidateInput): Promise<Report> {
  const report = await validateText((each) => site.run("validate", each, { signal }), input);
  if (!report) throw new Refusal(503, messagesText(locale).busy);
  return report;
}

function choice<Value extends string>({ query, locale }: Call, name: string, values: readonly Value[]) {
  const value = values.find((each) => each === query.get(name));
  if (value !== undefined || !query.has(name)) return value;
  throw new Refusal(400, messagesText(locale).badSwitch(name, values.slice(0, 2)));
}

export async function bodyOf({ request, locale }: Call): Promise<string> {
  const tooLarge = () => new Refusal(413, messagesText(locale).bodyTooLarge);
  if (Number(request.headers.get("content-length")) > LIMITS.requestBytes) throw tooLarge();
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, stream) {
      size += bytes.length;
      if (size > LIMITS.requestBytes) throw tooLarge();
      stream.enqueue(bytes);
    },
  });
  return new Response(request.body?.pipeThrough(bounded, { preventCancel: true })).text();
}
