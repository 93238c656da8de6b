import { useState } from "react";
import { Button } from "../../ui/button";
import { FilterField } from "../../ui/filter-field";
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
        <FilterField className="field w-full" label={words.result.filterOffered} value={filter} onText={setFilter} />
      )}
      <div className="flex flex-wrap gap-1.5">
        {found.slice(0, MOST_SHOWN).map(({ name, target }) => (
          <Button key={target} className="chip" onClick={() => dispatch({ type: "choose", target })}>
            {name}
          </Button>
        ))}
      </div>
      {found.length > MOST_SHOWN && <p className="text-muted">{words.result.moreOffered(found.length - MOST_SHOWN)}</p>}
    </div>
  );
}
