import type { ReactNode } from "react";
import type { DefinitionRow } from "@/core/pages/definition-index";
import type { Definition } from "@/core/registry/definitions";
import type { SchemaNode } from "@/core/registry/node";
import type { Registry } from "@/core/registry/registry";
import { targetOf } from "@/core/registry/target";
import { type Locale, wordsFor } from "@/i18n/locales";
import { LinkSections } from "../links/link-sections";
import { SourceSection } from "../source/source-section";
import { Section } from "../ui/section";
import { DefinitionsSection } from "./definitions-section";
import { type Example, ExamplePanel } from "./example-panel";
import { SchemaHeader } from "./schema-header";
import type { SnippetSubject } from "./snippets";
import { UsePanel } from "./use-panel";

interface Props {
  registry: Registry;
  node: SchemaNode;
  definition: Definition | undefined;
  /** The file only holds definitions, and opens as their index. */
  isIndex: boolean;
  table: ReactNode;
  /** The first of the file's definitions. */
  definitions: readonly DefinitionRow[];
  example: Example | undefined;
  health: { badge: ReactNode; section: ReactNode };
  /** The listing of a folder that shares this page's path. */
  folder: ReactNode;
  use: Pick<SnippetSubject, "fileMatch" | "isStatic">;
  locale: Locale;
}

export function SchemaPage({
  registry,
  node,
  definition,
  isIndex,
  table,
  definitions,
  example,
  health,
  folder,
  use,
  locale,
}: Props) {
  const text = wordsFor(locale).schema;
  const { document } = node;
  const hasDefinitions = !definition && registry.definitions(document).size > 0;
  const sections = Object.entries(text.sections).filter(
    ([id]) => (id !== "properties" || !isIndex) && (id !== "definitions" || hasDefinitions),
  );
  return (
    <div className="page grid grid-cols-1 gap-x-10 gap-y-9 pt-6 xl:grid-cols-[minmax(0,1fr)_20rem] xl:grid-rows-[auto_auto_1fr] print:block print:space-y-8">
      <SchemaHeader
        registry={registry}
        node={node}
        definition={definition}
        healthBadge={health.badge}
        locale={locale}
      />
      <div className="grid min-w-0 grid-cols-1 gap-10 xl:col-start-1 print:block">
        {!isIndex && (
          <Section id="properties" title={text.sections.properties}>
            {table}
          </Section>
        )}
        {hasDefinitions && (
          <DefinitionsSection registry={registry} document={document} rows={definitions} locale={locale} />
        )}
        {folder}
      </div>
      <aside aria-label={text.aside} className="min-w-0 xl:col-start-2 xl:row-span-3 xl:row-start-1">
        <div className="grid grid-cols-1 items-start gap-4 md:max-xl:grid-cols-2 xl:sticky xl:top-header xl:-m-2 xl:max-h-[calc(100dvh-var(--spacing-header))] xl:auto-rows-max xl:overflow-y-auto xl:p-2 xl:pt-4">
          <nav aria-label={text.onThisPage} className="max-xl:hidden print:hidden">
            <p className="eyebrow mb-1.5">{text.onThisPage}</p>
            <ul className="grid grid-flow-col grid-cols-2 grid-rows-3 text-code">
              {sections.map(([id, title]) => (
                <li key={id}>
                  <a
                    href={`#${id}`}
                    className="block border-l py-1 pl-3 text-soft hover:border-accent hover:text-accent"
                  >
                    {title}
                  </a>
                </li>
              ))}
            </ul>
          </nav>
          {!isIndex && <ExamplePanel example={example} target={targetOf(node)} locale={locale} />}
          <UsePanel path={document.path} definition={definition} url={registry.config.url} {...use} locale={locale} />
        </div>
      </aside>
      <div className="grid min-w-0 grid-cols-1 content-start gap-10 xl:col-start-1 print:block print:space-y-8">
        <LinkSections registry={registry} node={node} locale={locale} />
        {health.section}
        <SourceSection document={document} pointer={node.pointer} locale={locale} />
      </div>
    </div>
  );
}
