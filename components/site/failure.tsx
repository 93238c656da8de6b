import type { Locale } from "@/i18n/locales";
import { siteText } from "@/i18n/site";

export function Failure({ locale }: { locale: Locale }) {
  const text = siteText(locale).failure;
  return (
    <div role="alert" className="page max-w-2xl py-20">
      <h1 className="page-title">{text.title}</h1>
      <p className="mt-3 mb-6 text-soft">{text.advice}</p>
      <button type="button" className="button button-primary" onClick={() => location.reload()}>
        {text.retry}
      </button>
    </div>
  );
}
