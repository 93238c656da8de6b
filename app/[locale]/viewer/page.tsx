import { Viewer } from "@/components/diagram/viewer";
import { type PageProps, pageContext, titled } from "../../page-context";

export const generateMetadata = titled(({ viewer }) => viewer.title);

// The browser reads the query, so that one static page serves every schema.
export default async function Page(props: PageProps) {
  return <Viewer locale={(await pageContext(props)).locale} />;
}
