import { ChevronDown } from "lucide-react";
import type { RuleTotal } from "@/core/health/overview";
import { type Locale, wordsFor } from "@/i18n/locales";
import { pageAddress } from "../addresses";
import { Section } from "../ui/section";
import { Advice } from "./rule-findings";

export function RuleTotals({ rules, locale }: { rules: readonly RuleTotal[]; locale: Locale }) {
  const text = wordsFor(locale).health;
  return (
    <Section id="rules" title={text.overview.byRule}>
      <div className="card divide-y overflow-hidden">
        {rules.map(({ rule, severity, schemas, mostIn }) => (
          <details key={rule} className="group">
            <summary
              data-severity={severity}
              className="flex items-center gap-2 px-4 py-2.5 text-sm -outline-offset-2 hover:bg-subtle"
            >
              <span className="sr-only">{text.severities[severity]}: </span>
              <span className="mr-auto font-medium">{text.rules[rule].title}</span>
              <span className="shrink-0 text-xs text-muted tabular-nums">{text.overview.inSchemas(schemas)}</span>
              <ChevronDown className="text-muted group-open:rotate-180" />
            </summary>
            <div className="px-4 pt-1 pb-3">
              <Advice rule={rule} locale={locale} />
              <p className="eyebrow mt-2">{text.overview.mostIn}</p>
              {mostIn.map((path) => (
                <a
                  key={path}
                  href={`${pageAddress(locale, path)}#health`}
                  className="block py-1 font-mono text-xs text-accent wrap-anywhere hover:underline"
                >
                  {path}
                </a>
              ))}
            </div>
          </details>
        ))}
      </div>
    </Section>
  );
}
