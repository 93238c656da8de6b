import { NotFound } from "@/components/site/not-found";
import { type PageProps, pageContext, titled } from "../../page-context";

export const generateMetadata = titled(({ site }) => site.notFound.title, { robots: "noindex" });

export default async function NotFoundPage(props: PageProps) {
  return <NotFound locale={(await pageContext(props)).locale} />;
}
