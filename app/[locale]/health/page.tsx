import { notFound } from "next/navigation";
import { HealthOverview } from "@/components/health/health-overview";
import { overviewOf } from "@/core/health/overview";
import { looseFindings, passedOver } from "@/server/health-report";
import { type PageProps, pageContext, pageData, titled } from "../../page-context";

export const generateMetadata = titled(({ health }) => health.name);

export default async function Page(props: PageProps) {
  const { locale } = await pageContext(props);
  const { site, survey } = await pageData(`/${locale}/health`);
  if (!survey) notFound();
  const { summaries, complete } = survey;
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
