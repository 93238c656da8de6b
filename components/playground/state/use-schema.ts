import { type Dispatch, useCallback, useEffect, useEffectEvent, useState } from "react";
import { type Action, awaitsExample, type Work } from "./desk";
import type { SchemaFacts } from "./schema-facts";

/** Undefined while they load, and null where there is no such schema or it can't be fetched. */
export function useSchemaFacts(target: string | undefined, locale: string): SchemaFacts | null | undefined {
  const [loaded, setLoaded] = useState<{ target: string; facts?: SchemaFacts }>();
  useEffect(() => {
    if (target === undefined) return;
    let isLatest = true;
    import("./schema-facts")
      .then(({ schemaFacts }) => schemaFacts(target, locale))
      .catch(() => undefined)
      .then((facts) => isLatest && setLoaded({ target, facts }));
    return () => {
      isLatest = false;
    };
  }, [target, locale]);
  return loaded && loaded.target === target ? (loaded.facts ?? null) : undefined;
}

/** Supplies the example that the work waits for: the author's, else a generated one. */
export function useExample(
  work: Work,
  facts: SchemaFacts | null | undefined,
  dispatch: Dispatch<Action>,
  onNone: () => void,
) {
  const { target, example = 0 } = work;
  const isAwaited = awaitsExample(work);
  const reportNone = useEffectEvent(onNone);
  useEffect(() => {
    if (!isAwaited || target === undefined || facts === undefined) return;
    let isLatest = true;
    const find = async () => {
      if (!facts || facts.examples[example] !== undefined || facts.offered.length > 0) return facts?.examples[example];
      const text = await import("./schema-facts").then((it) => it.generatedExample(target)).catch(() => undefined);
      if (text === undefined && isLatest) reportNone();
      return text;
    };
    find().then((text = "") => isLatest && dispatch({ type: "example-arrived", target, text }));
    return () => {
      isLatest = false;
    };
  }, [isAwaited, target, example, facts, dispatch]);
}

/** The source of completion: the chosen schema, or else the one that the message was last recognised as. */
export function useCompletion({ target, schema }: Work, identified: string | null | undefined, locale: string) {
  // A message is unreadable for most of the time that a name is being typed in it.
  const [lastIdentified, setLastIdentified] = useState<string>();
  if (identified && identified !== lastIdentified) setLastIdentified(identified);
  const source = target ?? (schema === undefined ? lastIdentified : undefined);
  return useCallback(async () => {
    if (source === undefined && schema === undefined) return [];
    const [{ completionSchemas }, { browserLibrary }] = await Promise.all([
      import("./completion-schemas"),
      import("@/components/browser/library"),
    ]);
    return completionSchemas(browserLibrary, { target: source, schemaText: schema }, locale);
  }, [source, schema, locale]);
}
