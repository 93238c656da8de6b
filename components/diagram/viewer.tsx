"use client";

import { BookOpen, CloudOff, LoaderCircle, RotateCcw, SearchX, Workflow } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { Locale } from "@/i18n/locales";
import { linkAddress } from "../addresses";
import { TargetPicker } from "../search/target-picker";
import { Button } from "../ui/button";
import { Sentence } from "../ui/sentence";
import { Drawing } from "./drawing";
import { useDiagram } from "./use-diagram";
import { useView } from "./use-view";

export function Viewer({ locale }: { locale: Locale }) {
  const words = useWords(locale, "viewer").viewer;
  const { view, visit, change, open } = useView(locale);
  const { subject, diagram, isLoading, hasFailed, retry } = useDiagram(view, locale);
  const schema = view?.schema;
  // A diagram first shows when it is whole, so that it doesn't jump. After that it stays while cards load.
  const [shownVisit, setShownVisit] = useState<number>();
  if (diagram && !isLoading && shownVisit !== visit) setShownVisit(visit);
  const isShown = view && subject && diagram && shownVisit === visit;

  const picker = <TargetPicker locale={locale} value={schema} emptyLabel={words.choose} onChange={open} />;
  const retryButton = <Button onClick={retry}>{words.retry}</Button>;
  const isAlone = subject?.users.length === 0 && subject.rows.every(({ to }) => to === undefined);
  const others = diagram?.boxes.filter(({ role }) => role !== "subject" && role !== "group").length ?? 0;

  const placeholder = () => {
    if (hasFailed) return <Placeholder icon={<CloudOff />} {...words.failed} action={retryButton} />;
    if (isLoading)
      return <Placeholder icon={<LoaderCircle className="motion-safe:animate-spin" />} title={words.loading} />;
    if (schema === undefined) return <Placeholder icon={<Workflow />} {...words.empty} action={picker} />;
    return <Placeholder icon={<SearchX />} title={words.missing.title} advice={words.missing.advice(schema)} />;
  };

  return (
    <div className="graph fills-screen">
      <div className="page flex min-h-12 items-center gap-2 py-2">
        <h1 className={`mr-2 text-lg font-semibold tracking-tight whitespace-nowrap ${schema ? "max-md:sr-only" : ""}`}>
          {words.title}
        </h1>
        <div className="min-w-0 flex-1 md:max-w-lg print:hidden">{schema !== undefined && picker}</div>
        {subject && (
          <>
            <a href={linkAddress(subject.href)} title={words.page} className="button max-sm:px-2.5 print:hidden">
              <BookOpen />
              <span className="max-sm:sr-only">{words.page}</span>
            </a>
            <Button
              title={words.reset}
              className="button needs-script ml-auto max-sm:px-2.5"
              onClick={() => open(schema)}
            >
              <RotateCcw />
              <span className="max-sm:sr-only">{words.reset}</span>
            </Button>
          </>
        )}
      </div>
      <noscript>
        <p className="notice tone-warn m-4">{words.needsScript}</p>
      </noscript>
      <div aria-live="polite" className="graph-notices">
        {isShown && <p className="sr-only">{words.drawn(subject.name, others)}</p>}
        {isShown && schema && subject.target !== schema && (
          <p>
            <Sentence text={words.around(schema)} />
          </p>
        )}
        {isShown && isAlone && <p>{words.alone}</p>}
        {isShown && hasFailed && (
          <p>
            {words.failed.title}. {words.failed.advice} {retryButton}
          </p>
        )}
      </div>
      {isShown ? (
        <Drawing
          key={visit}
          {...{ locale, words, view, diagram }}
          takesFocus={visit > 1}
          centre={open}
          onChange={change}
        />
      ) : (
        <div aria-live="polite" className="graph-stage graph-placeholder needs-script">
          {placeholder()}
        </div>
      )}
    </div>
  );
}

type PlaceholderProps = { icon: ReactNode; title: string; advice?: string; action?: ReactNode };

function Placeholder({ icon, title, advice, action }: PlaceholderProps) {
  return (
    <div className="flex w-full max-w-sm flex-col items-center gap-2 text-center">
      <span className="card mb-2 flex size-12 items-center justify-center text-accent *:size-6">{icon}</span>
      <h2 className="text-lg font-semibold tracking-tight">{title}</h2>
      {advice && (
        <p className="mb-2 text-sm text-soft">
          <Sentence text={advice} />
        </p>
      )}
      {action}
    </div>
  );
}
