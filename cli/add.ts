import { Command, InvalidArgumentError } from "commander";
import type { CollectOptions } from "@/server/add/collect";
import { UserError } from "@/server/user-error";
import { DEFAULT_DIRECTORY } from "./options";
import { printable, printNotice } from "./terminal";

export function addCommand(): Command {
  return new Command("add")
    .description("copy a published schema, and what it references, into the folder")
    .argument("<url>", "the address of the schema")
    .option("--schemas <dir>", "the folder of schemas", DEFAULT_DIRECTORY)
    .option("--as <path>", "its path in the folder (default: its host and path)")
    .option("--other-hosts", "follow references to other hosts too", false)
    .option("--max-files <count>", "the most files to copy", positive, 200)
    .option("--timeout <seconds>", "how long to wait for each file", positive, 30)
    .action(run);
}

async function run(url: string, options: CollectOptions & { schemas: string; as?: string }): Promise<void> {
  const { addSchema } = await import("@/server/add/add-schema");
  const { files, left } = await addSchema(url, options.schemas, options).catch((error) => {
    throw error instanceof UserError ? new UserError(`${error.message} Nothing was written.`) : error;
  });
  for (const { name, change } of files) console.log(printable(`${change.padEnd(9)} ${name}`));
  for (const uri of left) {
    const reason = /^https?:/.test(uri) ? "it is on another host; --other-hosts follows it" : "it is no web address";
    printNotice(`Not copied: ${uri} (${reason}).`);
  }
}

function positive(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}
