import { HomePage } from "@/components/home/home-page";
import { localize } from "@/core/registry/config";
import { type PageProps, pageContext } from "../page-context";

export default async function Page(props: PageProps) {
  const { site, locale, name } = await pageContext(props);
  const description = localize(site.config.description, locale);
  return <HomePage registry={site.registry} name={name} description={description} locale={locale} />;
}
