import type { Overview } from "@/core/health/overview";
import { formatters } from "@/i18n/format";
import { type Locale, wordsFor } from "@/i18n/locales";

const STATES = [
  ["error", "bg-bad"],
  ["warning", "bg-warn"],
  ["fine", "bg-good"],
] as const;

/** The average score, and how the schemas divide over errors, warnings and neither. */
export function Standing({ overview: { meanScore, states }, locale }: { overview: Overview; locale: Locale }) {
  const text = wordsFor(locale).health.overview;
  const { number } = formatters(locale);
  return (
    <div className="card grid md:grid-cols-[15rem_1fr]">
      <dl className="grid content-center gap-1 p-5 max-md:border-b md:border-r">
        <dt className="eyebrow">{text.meanScore}</dt>
        <dd className="text-sm text-muted">
          <span className="mr-1 text-5xl font-semibold tracking-tight text-ink tabular-nums">{meanScore}</span>{" "}
          {text.outOf}
        </dd>
      </dl>
      <div className="grid gap-4 p-5">
        <dl className="grid gap-x-6 gap-y-2 sm:grid-cols-3">
          {STATES.map(([state]) => (
            <div key={state} className="items-center justify-between max-sm:flex">
              <dt className="tally" data-severity={state}>
                {text.states[state]}
              </dt>
              <dd className="text-xl font-semibold tabular-nums sm:text-2xl">{number(states[state])}</dd>
            </div>
          ))}
        </dl>
        <div className="flex h-2 gap-0.5 overflow-hidden rounded-full print:hidden">
          {STATES.filter(([state]) => states[state] > 0).map(([state, colour]) => (
            <span key={state} className={`min-w-1 ${colour}`} style={{ flexGrow: states[state] }} />
          ))}
        </div>
      </div>
    </div>
  );
}
