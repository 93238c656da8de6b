import { Folder } from "lucide-react";
import type { HealthSummary } from "@/core/health/score";
import type { FolderCard } from "@/core/listing/items";
import { type Locale, wordsFor } from "@/i18n/locales";
import { pageAddress } from "../addresses";
import { ScoreBadge } from "../health/score-badge";

interface Props {
  folders: readonly (FolderCard & { health: HealthSummary | undefined })[];
  locale: Locale;
}

export function FolderGrid({ folders, locale }: Props) {
  const text = wordsFor(locale).listing;
  return (
    <ul aria-label={text.folders} className="grid grid-cols-[repeat(auto-fill,minmax(min(16rem,100%),1fr))] gap-2.5">
      {folders.map(({ path, title, schemas, health }) => (
        <li key={path}>
          <a
            href={pageAddress(locale, path)}
            className="card flex h-full items-center gap-3 px-3.5 py-2.5 hover:border-accent"
          >
            <Folder className="size-4.5 text-accent" />
            <span className="min-w-0 flex-1">
              <span className="block text-sm font-medium wrap-anywhere">{title}</span>{" "}
              <span className="block text-xs text-muted">{text.total(schemas)}</span>
            </span>
            {health && <ScoreBadge {...health} words={wordsFor(locale)} />}
          </a>
        </li>
      ))}
    </ul>
  );
}
