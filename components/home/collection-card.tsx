import { ArrowRight } from "lucide-react";
import type { SchemaFolder } from "@/core/listing/folders";
import { folderCard } from "@/core/listing/items";
import { markdownSummary } from "@/core/markdown/render";
import type { Registry } from "@/core/registry/registry";
import { type Locale, wordsFor } from "@/i18n/locales";
import { pageAddress } from "../addresses";

const SHORTCUTS = 12;

type Props = { registry: Registry; folder: SchemaFolder; locale: Locale };

export function CollectionCard({ registry, folder, locale }: Props) {
  const { path, title, description, owner, schemas } = folderCard(registry, folder, locale);
  return (
    <li className="card group relative px-5 py-4 hover:border-line-strong">
      <h3 className="flex items-center gap-2 font-semibold">
        <a
          href={pageAddress(locale, path)}
          className="wrap-anywhere after:absolute after:inset-0 group-hover:text-accent"
        >
          {title}
        </a>
        <ArrowRight className="ml-auto text-muted group-hover:text-accent" />
      </h3>
      <p className="text-code text-muted">
        {[wordsFor(locale).site.schemaCount(schemas), owner].filter(Boolean).join(" · ")}
      </p>
      {description && (
        <p className="mt-2 text-sm leading-relaxed text-soft wrap-anywhere">{markdownSummary(description, 240)}</p>
      )}
      <ul className="mt-3 flex flex-wrap gap-1.5">
        {shortcuts(folder).map((each) => (
          <li key={each.path} className="max-w-full">
            <a
              href={pageAddress(locale, each.path)}
              className="badge relative bg-subtle font-mono font-normal wrap-anywhere hover:border-accent hover:text-accent"
            >
              {each.name}
            </a>
          </li>
        ))}
      </ul>
    </li>
  );
}

/** All its schemas where they are few; else what is in the first folder that offers a choice. */
function shortcuts(start: SchemaFolder): { path: string; name: string }[] {
  let folder = start;
  while (folder.documents.length === 0 && folder.folders.length === 1) folder = folder.folders[0] ?? folder;
  const contents = folder.all.length <= SHORTCUTS ? folder.all : [...folder.folders, ...folder.documents];
  const paths = [...new Set(contents.map(({ path }) => path))].slice(0, SHORTCUTS);
  return paths.map((path) => ({ path, name: path.slice(folder.path.length + 1) }));
}
