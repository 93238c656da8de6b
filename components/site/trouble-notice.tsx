import type { Locale } from "@/i18n/locales";
import { siteText } from "@/i18n/site";

/** Visitors learn only that the site may be behind. The cause names private files, so it stays in the server's log. */
export function TroubleNotice({ trouble, locale }: { trouble: "configuration" | "folder"; locale: Locale }) {
  const text = siteText(locale).trouble;
  return (
    <aside aria-label={text.title} className="tone-warn border-b text-sm">
      <p className="page py-2">
        <strong className="font-semibold">{text.title}.</strong> {text[trouble]} {text.advice}
      </p>
    </aside>
  );
}
