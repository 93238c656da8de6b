import type { Locale } from "@/i18n/locales";

/** A score as listings and cards show it. Client components use it too. */
export function ScoreBadge({ score }: { score: number; errors: number; warnings: number; locale: Locale }) {
  return <span className="badge">{score}</span>;
}
