import type { Words } from "@/i18n/locales";

interface Props {
  score: number;
  errors: number;
  warnings: number;
  words: Words<"score">;
}

export function toneOf({ errors, warnings }: { errors: number; warnings: number }): string {
  return errors > 0 ? "tone-bad" : warnings > 0 ? "tone-warn" : "tone-good";
}

/** A score as listings and cards show it. Client components use it too. */
export function ScoreBadge({ score, errors, warnings, words }: Props) {
  const label = words.score.rating(score, errors, warnings);
  return (
    <span role="img" aria-label={label} title={label} className={`badge score ${toneOf({ errors, warnings })}`}>
      {score}
    </span>
  );
}
