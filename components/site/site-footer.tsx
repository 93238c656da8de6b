import type { Locale } from "@/i18n/locales";
import { siteText } from "@/i18n/site";

/** A view that fills the screen leaves it out, by giving an element the class `fills-screen`. */
export function SiteFooter({ name, locale }: { name: string; locale: Locale }) {
  return (
    <footer className="mt-16 border-t text-code text-muted print:hidden [body:has(.fills-screen)_&]:hidden">
      <div className="page flex flex-wrap justify-between gap-x-6 gap-y-2 py-6">
        <p>{name}</p>
        <p>{siteText(locale).madeWith}</p>
      </div>
    </footer>
  );
}
