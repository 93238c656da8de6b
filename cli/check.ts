import { Command } from "commander";
import type { CheckOptions } from "./check/results";
import { DEFAULT_DIRECTORY, formatOption, localeOption } from "./options";

export function checkCommand(): Command {
  return new Command("check")
    .description("report the mistakes in a folder's schemas")
    .argument("[dir]", "the folder of schemas", DEFAULT_DIRECTORY)
    .addOption(formatOption("sarif", "github"))
    .addOption(localeOption())
    .option("--fail-on-warnings", "exit with status 1 on warnings too")
    .option("--hints", "print hints too; JSON always has them")
    .action(async (directory: string, options: CheckOptions) => {
      const { runCheck } = await import("./check/run");
      process.exitCode = await runCheck(directory, options);
    });
}
