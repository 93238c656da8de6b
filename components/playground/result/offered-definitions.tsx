import { useState } from "react";
import { useControls } from "../context";
import type { SchemaFacts } from "../state/schema-facts";

const MOST_SHOWN = 60;

export function OfferedDefinitions({ definitions }: { definitions: SchemaFacts["offered"] }) {
  const { words, dispatch } = useControls();
  const [filter, setFilter] = useState("");
  const found = definitions.filter(({ name }) => name.toLowerCase().includes(filter.trim().toLowerCase()));
  return (
    <div className="space-y-3 px-4 py-3.5 text-sm not-first:border-t md:px-5">
      <p>{words.result.offered}</p>
      {definitions.length > 12 && (
        <input
          type="search"
          aria-label={words.result.filterOffered}
          placeholder={words.result.filterOffered}
          className="field w-full"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      <div className="flex flex-wrap gap-1.5">
        {found.slice(0, MOST_SHOWN).map(({ name, target }) => (
          <button key={target} type="button" className="chip" onClick={() => dispatch({ type: "choose", target })}>
            {name}
          </button>
        ))}
      </div>
      {found.length > MOST_SHOWN && <p className="text-muted">{words.result.moreOffered(found.length - MOST_SHOWN)}</p>}
    </div>
  );
}
