import { CircleCheck } from "lucide-react";
import { ruleFacts } from "@/core/health/catalog";
import type { Overview } from "@/core/health/overview";
import type { Registry } from "@/core/registry/registry";
import { type Locale, wordsFor } from "@/i18n/locales";
import { viewAddress } from "../addresses";
import { type LeftOut, LeftOutFiles } from "./left-out-files";
import { RuleTotals } from "./rule-totals";
import { Standing } from "./standing";
import { WorstSchemas } from "./worst-schemas";

interface Props extends LeftOut {
  registry: Registry;
  overview: Overview;
  /** How many schemas were checked, while the survey is still running. */
  checked: number | undefined;
  locale: Locale;
}

export function HealthOverview({ registry, overview, checked, loose, passedOver, locale }: Props) {
  const { name, none, notChecked, overview: text } = wordsFor(locale).health;
  const schemas = registry.documents.length;
  const unchecked = loose.filter(({ rule }) => ruleFacts(rule).isFixed).length;
  return (
    <div className="page grid grid-cols-1 gap-8 pt-8">
      <header>
        <h1 className="page-title">{name}</h1>
        <p className="mt-2 max-w-3xl text-soft">{text.intro}</p>
        {checked !== undefined && (
          <p role="status" className="notice tone-accent mt-4 flex flex-wrap items-center justify-between gap-3">
            {text.surveying(checked, schemas)}
            <a className="button" href={viewAddress(locale, "health")}>
              {text.refresh}
            </a>
          </p>
        )}
      </header>
      {unchecked > 0 && (
        <a href="#passed-over" className="notice tone-bad hover:underline">
          {notChecked(unchecked)}
        </a>
      )}
      {checked !== 0 && <Standing overview={overview} locale={locale} />}
      <div className="grid grid-cols-1 items-start gap-10 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="grid grid-cols-1 gap-10">
          {overview.worst.length > 0 && <WorstSchemas registry={registry} overview={overview} locale={locale} />}
          {schemas > 0 && overview.worst.length === 0 && loose.length === 0 && checked === undefined && (
            <div className="card grid justify-items-center gap-1 px-4 py-12 text-center">
              <CircleCheck className="mb-2 size-9 stroke-[1.5] text-good" />
              <h2 className="text-lg font-semibold tracking-tight">{none}</h2>
              <p className="text-sm text-muted">{text.allFine(schemas)}</p>
            </div>
          )}
          <LeftOutFiles loose={loose} passedOver={passedOver} locale={locale} />
        </div>
        <div className="grid grid-cols-1 gap-6">
          {overview.rules.length > 0 && <RuleTotals rules={overview.rules} locale={locale} />}
          <section className="notice">
            <h2 className="mb-1 font-semibold text-ink">{text.scoring}</h2>
            <p className="text-code leading-relaxed">{text.formula}</p>
          </section>
        </div>
      </div>
    </div>
  );
}
