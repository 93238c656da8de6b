import { PasteBox } from "@/components/playground/paste-box";
import { SearchButton } from "@/components/search/search-button";
import { type PageProps, pageContext } from "../page-context";

export default async function Page(props: PageProps) {
  const { locale, name } = await pageContext(props);
  return (
    <div className="page">
      <h1 className="page-title">{name}</h1>
      <SearchButton locale={locale} size="hero" />
      <PasteBox locale={locale} />
    </div>
  );
}
