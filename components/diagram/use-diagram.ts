import { useEffect, useMemo, useState } from "react";
import { diagramOf } from "@/core/diagram/diagram";
import { findCard } from "@/core/diagram/find-card";
import type { Cards } from "@/core/diagram/model";
import type { DiagramView } from "@/core/diagram/view";
import { cardsName } from "@/core/links/data-names";
import { readDataOnce } from "../browser/read-data";

/** The diagram of a view, which grows as the cards that it wants arrive. */
export function useDiagram(view: DiagramView | undefined, locale: string) {
  const [cards, setCards] = useState<Cards>(new Map());
  const [failedView, setFailedView] = useState<DiagramView>();
  const schema = view?.schema;
  const subject = schema === undefined ? undefined : cards.get(schema);
  const diagram = useMemo(() => subject && view && diagramOf(subject, cards, view), [subject, cards, view]);
  const isKnown = schema === undefined || cards.has(schema);
  const hasFailed = view !== undefined && failedView === view;

  useEffect(() => {
    const wanted = isKnown ? (diagram?.wanted ?? []) : [schema];
    if (hasFailed || wanted.length === 0) return;
    const load = async (target: string) =>
      [target, await findCard(target, (path) => readDataOnce(cardsName(locale, path)))] as const;
    Promise.all(wanted.map(load)).then(
      (found) => setCards((known) => new Map([...known, ...found])),
      () => setFailedView(view),
    );
  }, [view, schema, isKnown, diagram, hasFailed, locale]);

  const isLoading = !hasFailed && (!view || !isKnown || Boolean(diagram?.wanted.length));
  return { subject, diagram, isLoading, hasFailed, retry: () => setFailedView(undefined) };
}
