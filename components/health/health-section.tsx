import { CircleCheck } from "lucide-react";
import type { Rating } from "@/core/health/score";
import type { FindingGroup } from "@/core/pages/finding-groups";
import type { SchemaPageModel } from "@/core/pages/schema-page";
import { type Locale, wordsFor } from "@/i18n/locales";
import { Section } from "../ui/section";
import { RuleFindings } from "./rule-findings";
import { toneOf } from "./score-badge";

export function HealthBadge({ rating, locale }: { rating: Rating; locale: Locale }) {
  const text = wordsFor(locale).health;
  const label = text.rating(rating.score, rating.errors, rating.warnings);
  return (
    <a href="#health" aria-label={label} title={label} className={`badge hover:underline ${toneOf(rating)}`}>
      <span className="font-normal">{text.name}</span> {rating.score}
    </a>
  );
}

export function HealthSection({ rating, groups, locale }: SchemaPageModel["health"] & { locale: Locale }) {
  const text = wordsFor(locale).health;
  const issues = groups.filter(({ severity }) => severity !== "hint");
  const hints = groups.filter(({ severity }) => severity === "hint");
  const list = (some: FindingGroup[]) =>
    some.map((group) => <RuleFindings key={group.rule} {...group} locale={locale} />);
  return (
    <Section
      id="health"
      title={text.title}
      note={issues.length ? text.issues(rating.errors, rating.warnings) : undefined}
    >
      <div className="findings card">
        {issues.length === 0 && (
          <p className="flex items-center gap-2 px-4 py-3 text-soft">
            <CircleCheck className="text-good" />
            {text.none}
          </p>
        )}
        {list(issues)}
        {hints.length > 0 && (
          <details className="fold">
            <summary>{text.counts.hint(hints.reduce((sum, { total }) => sum + total, 0))}</summary>
            {list(hints)}
          </details>
        )}
      </div>
    </Section>
  );
}
