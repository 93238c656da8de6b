import type { ReactNode } from "react";
import { byteLength } from "@/core/json/measure";
import { stringMember } from "@/core/json/value";
import { renderMarkdown } from "@/core/markdown/render";
import type { Definition } from "@/core/registry/definitions";
import type { SchemaNode } from "@/core/registry/node";
import type { Registry } from "@/core/registry/registry";
import { documentTitle } from "@/core/schema/texts";
import { summarize } from "@/core/table/table";
import { type Locale, wordsFor } from "@/i18n/locales";
import { pageAddress } from "../addresses";
import { VersionSwitch } from "../compare/version-switch";
import { Breadcrumb } from "../site/breadcrumb";
import { Fact } from "../ui/fact";
import { Prose } from "../ui/prose";
import { Sentence } from "../ui/sentence";

interface Props {
  registry: Registry;
  node: SchemaNode;
  definition: Definition | undefined;
  healthBadge: ReactNode;
  locale: Locale;
}

const LONGEST_DESCRIPTION = 20_000;

export function SchemaHeader({ registry, node, definition, healthBadge, locale }: Props) {
  const text = wordsFor(locale).schema;
  const { document } = node;
  const { types, title, description } = summarize(registry, node, locale);
  const { name: dialect } = node.resource.dialect;
  const isAssumed = document.dialectFrom === "default" || document.dialectFrom === "unknown";
  return (
    <header className="min-w-0">
      <Breadcrumb path={document.path} definition={definition?.name} locale={locale} />
      <h1 className="page-title">
        {definition ? definition.name || definition.slug : documentTitle(document, locale)}
      </h1>
      {definition && (
        <p className="mt-1.5 text-sm text-muted">
          {title && title !== definition.name && `${title.slice(0, 200)} · `}
          {text.definitionIn}{" "}
          <a className="link" href={pageAddress(locale, document.path)}>
            {documentTitle(document, locale)}
          </a>
        </p>
      )}
      {description && (
        <Prose
          html={renderMarkdown(description.slice(0, LONGEST_DESCRIPTION))}
          className="mt-3 max-w-3xl leading-relaxed text-soft"
        />
      )}
      <div className="mt-4 flex flex-wrap items-center gap-2">
        <Fact name={text.dialect}>{isAssumed ? text.assumedDialect(dialect) : dialect}</Fact>
        {types.length > 0 && <Fact name={text.type}>{types.join(", ")}</Fact>}
        {healthBadge}
        {!definition && <Fact name={text.size}>{text.bytes(byteLength(document.source.text))}</Fact>}
      </div>
      <VersionSwitch registry={registry} node={node} locale={locale} />
      {document.dialectFrom === "unknown" && (
        <p className="notice tone-warn mt-4">
          <Sentence text={text.unknownDialect(stringMember(document.source.value, "$schema") ?? "", dialect)} />
        </p>
      )}
    </header>
  );
}
