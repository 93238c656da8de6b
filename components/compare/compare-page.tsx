"use client";

import { ArrowLeftRight } from "lucide-react";
import { useEffect, useState } from "react";
import { foldersAround } from "@/core/diff/suggestions";
import type { UnreadFile } from "@/core/diff/unread";
import type { Locale } from "@/i18n/locales";
import { createJobRunner } from "../browser/job-runner";
import { TargetPicker } from "../search/target-picker";
import { Button } from "../ui/button";
import { ComparingContext, useCompareWords } from "./context";
import { Outcome } from "./outcome";
import { useView } from "./use-view";
import { ViewLink } from "./view-link";

export function ComparePage({ locale, unread }: { locale: Locale; unread: readonly UnreadFile[] }) {
  const text = useCompareWords(locale).compare;
  const [view, go] = useView(locale);
  const [runner] = useState(createJobRunner);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => runner.close, [runner]);
  const { from, to } = view ?? {};
  const folders = from && to ? foldersAround(from, to) : undefined;
  const picker = (side: "from" | "to", label: string) => (
    <fieldset className="min-w-0">
      <legend className="eyebrow mb-1.5">{label}</legend>
      <TargetPicker
        locale={locale}
        value={view?.[side]}
        emptyLabel={text.choose}
        onChange={(target) => go({ from, to, [side]: target })}
      />
    </fieldset>
  );
  return (
    <ComparingContext value={{ locale, view: view ?? {}, go, run: runner.run }}>
      <div className="page grid min-h-[calc(100dvh-var(--spacing-header))] grid-cols-1 content-start gap-6 pt-8">
        <header>
          <h1 className="page-title">{text.title}</h1>
          <p className="mt-2 max-w-3xl text-soft">{text.intro}</p>
          <noscript>
            <p className="notice mt-4">{text.needsScript}</p>
          </noscript>
        </header>
        <div className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-3 md:grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)]">
          {picker("from", text.old)}
          <Button
            className="button px-2 max-md:row-span-2 max-md:mt-5 max-md:self-center"
            label={text.swap}
            onClick={() => go({ from: to, to: from })}
          >
            <ArrowLeftRight className="max-md:rotate-90" />
          </Button>
          {picker("to", text.updated)}
        </div>
        {view && (
          <Outcome key={JSON.stringify([from, to, attempt])} unread={unread} onRetry={() => setAttempt(attempt + 1)}>
            {folders && (
              <ViewLink to={{ ...folders }} className="link text-sm print:hidden">
                {text.wholeFolders}
              </ViewLink>
            )}
          </Outcome>
        )}
      </div>
    </ComparingContext>
  );
}
