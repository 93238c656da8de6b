import { findSourceNode } from "@/core/json/source-tree";
import type { SchemaDocument } from "@/core/registry/document";
import { locateSource, positionOf } from "@/core/registry/positions";
import { schemaAddress } from "@/core/site/addresses";
import { excerptOf, unminified } from "@/core/source/highlight";
import type { Locale } from "@/i18n/locales";
import { schemaText } from "@/i18n/schema";
import { Section } from "../ui/section";
import { SourceView } from "./source-view";

const LINES = 400;
const CHARACTERS = 24_000;

export function SourceSection({
  document,
  pointer,
  locale,
}: {
  document: SchemaDocument;
  pointer: string;
  locale: Locale;
}) {
  const text = schemaText(locale);
  const source = unminified(document.source);
  if (!source.text) return null;
  const { line } = positionOf(source, pointer);
  const first = source.problem ? Math.max(1, line - 12) : pointer ? line : 1;
  let last = first + LINES - 1;
  if (pointer) {
    const { tree, position } = locateSource(source);
    last = Math.min(last, position(findSourceNode(tree, pointer).end - 1).line);
  }
  const excerpt = excerptOf(source, first, last, CHARACTERS);
  const raw = (
    <a className="button" href={schemaAddress(document.path)}>
      {text.source.raw}
    </a>
  );
  return (
    <Section
      id="source"
      title={text.sections.source}
      note={text.source.lines(excerpt.total)}
      actions={!source.problem && raw}
    >
      <SourceView
        path={document.path}
        initial={excerpt}
        problemLine={source.problem && line}
        text={{ ...text.source.view, label: source.name }}
      />
    </Section>
  );
}
