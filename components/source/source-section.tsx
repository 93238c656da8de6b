import { schemaRoute } from "@/core/addresses";
import { excerptOf, unminified } from "@/core/highlight/highlight";
import { positionsIn } from "@/core/json/lines";
import { findSourceNode } from "@/core/json/source-tree";
import type { SchemaDocument } from "@/core/registry/document";
import { locateSource, positionOf } from "@/core/registry/positions";
import type { SourceFile } from "@/core/registry/source-file";
import { type Locale, wordsFor } from "@/i18n/locales";
import { siteAddress } from "../addresses";
import { Section } from "../ui/section";
import { SourceView } from "./source-view";

/** A short text is sent whole. Of a longer one, the reader loads the rest anyway. */
const LINES = { whole: 400, start: 100 };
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
  const text = wordsFor(locale).schema;
  const source = unminified(document.source);
  if (!source.text) return null;
  const { line } = positionOf(source, pointer);
  const first = source.problem ? Math.max(1, line - 12) : pointer ? line : 1;
  const end = lastLine(source, pointer);
  const last = end - first < LINES.whole ? end : first + LINES.start - 1;
  const excerpt = excerptOf(source, first, last, CHARACTERS);
  const raw = (
    <a className="button" href={siteAddress(schemaRoute(document.path))}>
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
        json={JSON.stringify(excerpt)}
        problemLine={source.problem && line}
        text={{ ...text.source.view, label: source.name }}
      />
    </Section>
  );
}

function lastLine(source: SourceFile, pointer: string): number {
  if (source.problem) return positionsIn(source.text)(source.text.length).line;
  const { tree, position } = locateSource(source);
  return position(pointer ? findSourceNode(tree, pointer).end - 1 : source.text.length).line;
}
