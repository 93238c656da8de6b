import { compareVersions } from "@/core/diff/compare";
import { type Comparison, type Direction, statusOf } from "@/core/diff/comparison";
import type { ComparisonObstacle } from "@/core/diff/obstacle";
import { aliasesOf } from "@/core/registry/lookup";
import { describeChange, describeObstacle, describeVariants, describeVerdict } from "@/i18n/changes";
import { type Locale, wordsFor } from "@/i18n/locales";
import { unreadFilesOf } from "../diff/unread-files";
import type { Site } from "../site";
import { Refusal } from "./route";

const STATUS: Record<ComparisonObstacle["cause"], number> = {
  absent: 404,
  pointer: 404,
  unlike: 400,
  unreadable: 422,
  "not-schema": 422,
  time: 422,
  busy: 503,
};

/** The answer of `/api/v1/diff` for two targets or two folders. Throws a `Refusal` where they can't be compared. */
export async function diff(site: Site, from: string, to: string, locale: Locale) {
  if (!from || !to) throw new Refusal(400, wordsFor(locale).changes.bothNeeded);
  const paths = site.registry.documents.map(({ path }) => path);
  const operand = (name: string) => ({ name, paths, aliases: aliasesOf(site.registry), unread: unreadFilesOf(site) });
  const report = await compareVersions((input) => site.run("diff", input), operand(from), operand(to));
  if ("obstacle" in report)
    throw new Refusal(STATUS[report.obstacle.cause], describeObstacle(report.obstacle, wordsFor(locale)));
  return diffAnswer(report.comparisons, locale);
}

/** Comparisons in the shape that the API and the command line promise. */
export function diffAnswer(comparisons: readonly Comparison[], locale: Locale) {
  const words = wordsFor(locale);
  const side = (comparison: Comparison, direction: Direction) => ({
    ...comparison[direction],
    message: describeVerdict(comparison, direction, words),
  });
  return {
    comparisons: comparisons.map((comparison) => ({
      from: comparison.from?.target ?? null,
      to: comparison.to?.target ?? null,
      status: statusOf(comparison),
      backward: side(comparison, "backward"),
      forward: side(comparison, "forward"),
      changes: comparison.changes.map((change) => ({
        ...change,
        variants: change.variants.length > 0 ? change.variants : undefined,
        message: [describeChange(change, words), describeVariants(change, words)].filter(Boolean).join(", "),
      })),
      impact: comparison.impact.map(({ target, direct, uses }) => ({ target, direct, uses })),
      impactTruncated: comparison.impactTruncated,
      missing: comparison.missing,
    })),
  };
}
