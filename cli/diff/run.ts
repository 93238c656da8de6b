import { compareVersions } from "@/core/diff/compare";
import { type Comparison, type CompatibilityVerdict, DIRECTIONS } from "@/core/diff/comparison";
import { describeObstacle } from "@/i18n/changes";
import { type Locale, wordsFor } from "@/i18n/locales";
import { diffAnswer } from "@/server/api/diff";
import { UserError } from "@/server/user-error";
import { startWorkers } from "@/server/workers/pool";
import { startProgress } from "../progress-bar";
import { EXIT, jsonLines } from "../terminal";
import { asMarkdown } from "./markdown";
import { openOperands } from "./operands";
import type { DiffOptions } from "./options";
import { asText } from "./text";

const FORMATS: Record<DiffOptions["format"], (comparisons: readonly Comparison[], locale: Locale) => string[]> = {
  text: asText,
  json: (comparisons, locale) => jsonLines(diffAnswer(comparisons, locale)),
  markdown: asMarkdown,
};

/** Gives the exit status. */
export async function runDiff(from: string, to: string, options: DiffOptions): Promise<number> {
  const comparisons = await compare(from, to, options);
  process.stdout.write(`${FORMATS[options.format](comparisons, options.locale).join("\n")}\n`);
  const directions = options.direction === "both" ? DIRECTIONS : [options.direction];
  const isFound = comparisons.some((each) => directions.some((direction) => fails(each[direction], options)));
  return isFound ? EXIT.found : EXIT.fine;
}

async function compare(from: string, to: string, options: DiffOptions): Promise<readonly Comparison[]> {
  const { registry, old, updated } = openOperands(from, to, options);
  const workers = startWorkers();
  const progress = startProgress(wordsFor(options.locale).changes.comparing);
  try {
    const report = await compareVersions((input) => workers.on(registry)("diff", input), old, updated, progress.update);
    if ("obstacle" in report) throw new UserError(describeObstacle(report.obstacle, wordsFor(options.locale)));
    return report.comparisons;
  } finally {
    progress.stop();
    await workers.close();
  }
}

function fails(side: CompatibilityVerdict, { failOnMild = false, failOnUnknown }: DiffOptions): boolean {
  if (side.verdict === "unknown")
    return failOnUnknown || side.reason.cause === "unreadable" || (failOnMild && side.mild === true);
  return side.verdict === "breaking" && (failOnMild || !side.mild);
}
