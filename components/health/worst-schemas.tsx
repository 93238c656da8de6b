import type { Overview } from "@/core/health/overview";
import type { Registry } from "@/core/registry/registry";
import { documentTitle } from "@/core/schema/texts";
import { formatters } from "@/i18n/format";
import { type Locale, wordsFor } from "@/i18n/locales";
import { pageAddress } from "../addresses";
import { Section } from "../ui/section";
import { Sentence } from "../ui/sentence";
import { ScoreBadge } from "./score-badge";

const OPEN = 25;
const MOST_RULES = 4;

interface Props {
  registry: Registry;
  overview: Overview;
  locale: Locale;
}

export function WorstSchemas({ registry, overview: { worst, states }, locale }: Props) {
  const text = wordsFor(locale).health;
  const leftOff = states.error + states.warning - worst.length;
  const list = (start: number, end?: number) => (
    <ol className="ailing" start={start + 1}>
      {worst.slice(start, end).map((schema) => (
        <WorstSchema key={schema.path} registry={registry} schema={schema} locale={locale} />
      ))}
    </ol>
  );
  return (
    <Section id="schemas" title={text.overview.worst} note={text.overview.worstFirst}>
      <div className="card overflow-hidden">
        {list(0, OPEN)}
        {worst.length > OPEN && (
          <details className="fold">
            <summary>{text.showMore(worst.length - OPEN)}</summary>
            {list(OPEN)}
            {leftOff > 0 && (
              <p className="border-t px-4 py-3 text-sm text-muted">
                <Sentence text={text.leftOff(leftOff)} />
              </p>
            )}
          </details>
        )}
      </div>
    </Section>
  );
}

function WorstSchema({ registry, schema, locale }: Omit<Props, "overview"> & { schema: Overview["worst"][number] }) {
  const { rules, overview } = wordsFor(locale).health;
  const { number } = formatters(locale);
  const { path, score, errors, warnings } = schema;
  const document = registry.document(path);
  const title = document ? documentTitle(document, locale) : path;
  const tallies = schema.tallies.filter(({ severity }) => severity !== "hint");
  return (
    <li>
      <ScoreBadge score={score} errors={errors} warnings={warnings} words={wordsFor(locale)} />
      <p>
        <a href={`${pageAddress(locale, path)}#health`}>{title}</a> {title !== path && <code>{path}</code>}
      </p>
      <p>
        {tallies.slice(0, MOST_RULES).map(({ rule, severity, count }) => (
          <span key={rule} className="tally" data-severity={severity}>
            {count > 1 ? `${rules[rule].title} (${number(count)})` : rules[rule].title}
          </span>
        ))}
        {tallies.length > MOST_RULES && (
          <span className="tally">{overview.moreRules(tallies.length - MOST_RULES)}</span>
        )}
      </p>
    </li>
  );
}
