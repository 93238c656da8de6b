import { type RuleName, ruleFacts, type Severity } from "@/core/health/catalog";
import { entryOf } from "@/core/memoized";
import { formatters } from "@/i18n/format";
import { type Locale, wordsFor } from "@/i18n/locales";
import { Section } from "../ui/section";
import { Sentence } from "../ui/sentence";
import { SEVERITY_TONES } from "./rule-findings";

export interface LeftOut {
  /** The findings in files that belong to no schema. */
  loose: readonly { rule: RuleName; file: string; severity: Severity; message: string; fix: string }[];
  passedOver: readonly { name: string; reason: string }[];
}

const OPEN = 12;
const MOST_FILES = 500;

/** The files that are not in the registry, by the reason for that. */
export function LeftOutFiles({ loose, passedOver, locale }: LeftOut & { locale: Locale }) {
  const text = wordsFor(locale).health;
  const groups = new Map<string, { severity?: Severity; names: string[] }>();
  const add = (reason: string, name: string, severity?: Severity) => {
    entryOf(groups, reason, () => ({ severity, names: [] })).names.push(name);
  };
  for (const { rule, file, severity, message, fix } of loose) {
    // The sentence about an unchecked file ends with its own advice.
    add(ruleFacts(rule).isFixed ? message : `${message} ${fix}`, file, severity);
  }
  for (const { name, reason } of passedOver) {
    if (reason === "data" || reason === "packages") add(text.overview.reasons[reason], name);
  }
  if (groups.size === 0) return null;
  const list = (names: readonly string[]) => (
    <ul className="grid gap-x-6 gap-y-1 px-4 py-3 font-mono text-code wrap-anywhere sm:grid-cols-2">
      {names.map((name) => (
        <li key={name}>{name}</li>
      ))}
    </ul>
  );
  const total = formatters(locale).number([...groups.values()].reduce((sum, { names }) => sum + names.length, 0));
  return (
    <Section id="passed-over" title={text.overview.passedOver} note={total}>
      <div className="card divide-y overflow-hidden">
        {[...groups].map(([reason, { severity, names }]) => (
          <div key={reason}>
            <p className="px-4 pt-3 text-sm text-soft">
              {severity && (
                <span className={`badge mr-2 ${SEVERITY_TONES[severity]}`}>{text.severities[severity]}</span>
              )}
              <Sentence text={reason} />
            </p>
            {list(names.slice(0, OPEN))}
            {names.length > OPEN && (
              <details className="fold">
                <summary>{text.showMore(Math.min(names.length, MOST_FILES) - OPEN)}</summary>
                {list(names.slice(OPEN, MOST_FILES))}
                {names.length > MOST_FILES && (
                  <p className="px-4 pb-3 text-sm text-muted">
                    <Sentence text={text.overview.filesLeftOff(names.length - MOST_FILES)} />
                  </p>
                )}
              </details>
            )}
          </div>
        ))}
      </div>
    </Section>
  );
}
