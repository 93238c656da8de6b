import type { DefinitionRow } from "@/core/pages/definition-index";
import type { SchemaDocument } from "@/core/registry/document";
import type { Registry } from "@/core/registry/registry";
import { formatters } from "@/i18n/format";
import { type Locale, wordsFor } from "@/i18n/locales";
import { Section } from "../ui/section";
import { DefinitionList } from "./definition-list";

interface Props {
  registry: Registry;
  document: SchemaDocument;
  rows: readonly DefinitionRow[];
  locale: Locale;
}

export function DefinitionsSection({ registry, document, rows, locale }: Props) {
  const { sections, definitions: text } = wordsFor(locale).schema;
  const total = registry.definitions(document).size;
  return (
    <Section id="definitions" title={sections.definitions} note={formatters(locale).number(total)}>
      <DefinitionList
        path={document.path}
        locale={locale}
        sent={rows}
        total={total}
        text={{ ...text, showAll: text.showAll(total) }}
      />
    </Section>
  );
}
