import { type Locale, wordsFor } from "@/i18n/locales";
import { pageAddress } from "../addresses";
import { SearchButton } from "../search/search-button";

export function NotFound({ locale }: { locale: Locale }) {
  const text = wordsFor(locale).site;
  return (
    <div className="page max-w-2xl py-20">
      <p className="font-mono text-sm text-accent">404</p>
      <h1 className="page-title mt-2">{text.notFound.title}</h1>
      <p className="mt-3 mb-6 text-soft">{text.notFound.advice}</p>
      <SearchButton locale={locale} size="hero" />
      <a href={pageAddress(locale, "")} className="button mt-4">
        {text.allSchemas}
      </a>
    </div>
  );
}
