import type { Metadata } from "next";
import { HealthOverview } from "@/components/health/health-overview";
import { overviewOf } from "@/core/health/overview";
import { wordsFor } from "@/i18n/locales";
import { looseFindings, passedOver } from "@/server/health-report";
import { inTurn, type PageProps, pageContext } from "../../page-context";

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  return { title: wordsFor((await pageContext(props)).locale).health.name };
}

export default async function Page(props: PageProps) {
  const { site, locale } = await pageContext(props);
  const { summaries, complete } = await inTurn(site.health.survey());
  return (
    <HealthOverview
      registry={site.registry}
      overview={overviewOf(summaries)}
      checked={complete && summaries.size === site.registry.documents.length ? undefined : summaries.size}
      loose={looseFindings(site, locale)}
      passedOver={passedOver(site)}
      locale={locale}
    />
  );
}
