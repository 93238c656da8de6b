"use client";

import { usePathname } from "next/navigation";
import { siteAddress } from "../addresses";

interface Props {
  current: string;
  label: string;
  languages: readonly { locale: string; name: string }[];
}

export function LanguageSwitch({ current, label, languages }: Props) {
  const rest = routeWithoutLocale(usePathname());
  if (languages.length < 2) return null;
  return (
    <nav aria-label={label} className="flex rounded-lg border bg-subtle p-0.5 text-xs font-semibold">
      {languages.map(({ locale, name }) => (
        <a
          key={locale}
          href={siteAddress(`/${locale}${rest}`)}
          hrefLang={locale}
          lang={locale}
          aria-current={locale === current ? "true" : undefined}
          data-keeps-view=""
          suppressHydrationWarning
          className="flex h-6.5 w-8 items-center justify-center rounded-md text-muted hover:text-ink aria-[current]:bg-surface aria-[current]:text-ink aria-[current]:shadow-card"
        >
          {locale.toUpperCase()}
          <span className="sr-only"> {name}</span>
        </a>
      ))}
    </nav>
  );
}

function routeWithoutLocale(pathname: string): string {
  // The server renders without the base path; the browser's address has it.
  const route = typeof window === "undefined" ? pathname : pathname.slice(siteAddress("").length);
  return route.replace(/^\/[^/]*/, "");
}
