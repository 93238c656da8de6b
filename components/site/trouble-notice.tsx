import { type Locale, wordsFor } from "@/i18n/locales";

/** Visitors learn only that the site may be behind. The cause names private files, so it stays in the server's log. */
export function TroubleNotice({ trouble, locale }: { trouble: "configuration" | "folder"; locale: Locale }) {
  const text = wordsFor(locale).site.trouble;
  return (
    <aside aria-label={text.title} className="tone-warn border-b text-sm">
      <p className="page py-2">
        <strong className="font-semibold">{text.title}.</strong> {text[trouble]} {text.advice}
      </p>
    </aside>
  );
}
