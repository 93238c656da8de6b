import { once } from "node:events";
import { accessSync, constants, createReadStream, statSync } from "node:fs";
import { START } from "@/core/messages/checkpoint";
import type { JobInput } from "@/core/messages/job";
import { inParts } from "@/core/messages/read/parts";
import { MOST_TIME_OUTS, validateText } from "@/core/messages/validate-text";
import { errorCode, UserError } from "@/server/user-error";
import type { RunServerJob } from "@/server/workers/jobs";
import { startWorkers } from "@/server/workers/pool";
import { EXIT, printNotice } from "../terminal";
import { jsonPrinter } from "./json";
import type { Checked, ValidateFlags } from "./printer";
import { openSchemas } from "./schemas";
import { textPrinter } from "./text";

const STANDARD_INPUT = "-";

/** Gives the exit status. */
export async function runValidate(files: readonly string[], flags: ValidateFlags): Promise<number> {
  for (const file of files) if (file !== STANDARD_INPUT) assertReadable(file);
  const { registry, target } = openSchemas(flags);
  const { lenient, formats, locale } = flags;
  const printer = flags.format === "json" ? jsonPrinter(locale, files.length > 1) : textPrinter(locale);
  const workers = startWorkers();
  let isFine = true;
  try {
    for (const file of files) {
      for await (const checked of checkFile(workers.on(registry), file, { target, lenient, formats })) {
        isFine &&= checked.report.verdict === "valid";
        if (!process.stdout.write(printer.part(checked))) await once(process.stdout, "drain");
      }
    }
  } finally {
    await workers.close();
  }
  process.stdout.write(printer.end());
  return isFine ? EXIT.fine : EXIT.found;
}

function assertReadable(file: string): void {
  try {
    accessSync(file, constants.R_OK);
  } catch (error) {
    const code = errorCode(error);
    throw new UserError(`The file ${file} ${code === "ENOENT" ? "does not exist" : `can't be opened (${code})`}.`);
  }
  if (statSync(file).isDirectory()) throw new UserError(`${file} is a folder; name the files in it.`);
}

/** As a request's body is read, so that a byte order mark counts for no column. */
async function* decoded(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

async function* checkFile(run: RunServerJob, file: string, input: Omit<JobInput, "text">): AsyncGenerator<Checked> {
  const stream = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  const name = file === STANDARD_INPUT ? "<stdin>" : file;
  const syntax = /\.ya?ml$/i.test(file) ? "yaml" : undefined;
  let checkpoint = START;
  let timeOuts = 0;
  for await (const { text, isWhole } of inParts(decoded(stream), syntax !== "yaml")) {
    const stopAt = timeOuts < MOST_TIME_OUTS ? undefined : 0;
    const report = await validateText((each) => run("validate", each), { ...input, text, syntax, checkpoint, stopAt });
    if (!report) throw new Error("The queue is full, though one part is checked at a time.");
    yield { file: name, text, isWholeFile: isWhole, report };
    // Without a checkpoint the lines that follow couldn't be numbered.
    if (!report.checkpoint)
      return isWhole ? undefined : printNotice(`${name} was not checked past line ${checkpoint.lines}.`);
    checkpoint = report.checkpoint;
    timeOuts += report.messages.filter(({ errors }) => errors[0]?.fault.code === "timed-out").length;
  }
}
