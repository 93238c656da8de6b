import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SiteFooter } from "@/components/site/site-footer";
import { SiteHeader } from "@/components/site/site-header";
import { RESTORE_THEME } from "@/components/site/theme";
import { siteAddress } from "@/core/site/addresses";
import { siteText } from "@/i18n/site";
import { type PageProps, pageContext } from "../page-context";
import "../globals.css";

// Pages follow the folder that is being served; the server in front of Next caches them.
export const dynamic = "force-dynamic";

type Props = Pick<PageProps, "params">;

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { name } = await pageContext(props);
  return { title: { default: name, template: `%s · ${name}` }, icons: siteAddress("/icon.svg") };
}

export default async function Layout({ children, ...props }: Props & { children: ReactNode }) {
  const { locale, name } = await pageContext(props);
  return (
    <html lang={locale} suppressHydrationWarning>
      <head>
        <script>{RESTORE_THEME}</script>
      </head>
      <body>
        <a href="#content" className="button fixed top-2 left-2 z-50 not-focus:-translate-y-16 print:hidden">
          {siteText(locale).skipToContent}
        </a>
        <SiteHeader name={name} locale={locale} />
        <main id="content" className="flex flex-1 flex-col print:block">
          {children}
        </main>
        <SiteFooter name={name} locale={locale} />
      </body>
    </html>
  );
}
