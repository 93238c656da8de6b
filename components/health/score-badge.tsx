import type { Locale } from "@/i18n/locales";
import { scoreText } from "@/i18n/score";

interface Props {
  score: number;
  errors: number;
  warnings: number;
  locale: Locale;
}

export function toneOf({ errors, warnings }: { errors: number; warnings: number }): string {
  return errors > 0 ? "tone-bad" : warnings > 0 ? "tone-warn" : "tone-good";
}

/** A score as listings and cards show it. Client components use it too. */
export function ScoreBadge({ score, errors, warnings, locale }: Props) {
  const label = scoreText(locale).rating(score, errors, warnings);
  return (
    <span role="img" aria-label={label} title={label} className={`badge score ${toneOf({ errors, warnings })}`}>
      {score}
    </span>
  );
}
