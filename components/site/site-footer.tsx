import { type Locale, wordsFor } from "@/i18n/locales";

interface Props {
  name: string;
  links: readonly { label: string; url: string }[];
  locale: Locale;
}

/** A view that fills the screen leaves it out, by giving an element the class `fills-screen`. */
export function SiteFooter({ name, links, locale }: Props) {
  return (
    <footer className="mt-16 border-t text-code text-muted print:hidden [body:has(.fills-screen)_&]:hidden">
      <div className="page flex flex-wrap items-baseline gap-x-6 gap-y-2 py-6">
        <p>{name}</p>
        {links.map(({ label, url }) => (
          <a key={url} href={url} className="link py-1">
            {label}
          </a>
        ))}
        <p className="ml-auto">{wordsFor(locale).site.madeWith}</p>
      </div>
    </footer>
  );
}
