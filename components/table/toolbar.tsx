import { ChevronsDownUp, ChevronsUpDown, ListFilter } from "lucide-react";
import type { Words } from "@/i18n/locales";
import { Button } from "../ui/button";
import { FilterField } from "../ui/filter-field";
import { useEarlyInput } from "../ui/use-early-input";
import type { TableLine } from "./lines";
import type { ChangeView } from "./use-table";
import type { TableView } from "./view";

interface Props {
  view: TableView;
  lines: readonly TableLine[];
  loading: boolean;
  change: ChangeView;
  text: Words["tableControls"];
}

export function Toolbar({ view, lines, loading, change, text }: Props) {
  const setFilter = (filter: string) => change(() => ({ filter }));
  const field = useEarlyInput<HTMLInputElement>(view.filter, setFilter);
  const names = { label: text.filter, placeholder: text.filterHint };
  const rows = lines.filter((line) => line.kind === "row");
  const open = rows.filter(({ fold }) => fold === "open").map(({ row }) => row.path);
  const folds = [
    { Icon: ChevronsDownUp, label: text.foldAll, next: () => ({ folded: new Set([...view.folded, ...open]) }) },
    { Icon: ChevronsUpDown, label: text.unfoldAll, next: () => ({ folded: new Set<string>(), unfolded: true }) },
  ];
  return (
    <div className="needs-script flex flex-wrap items-center gap-2 border-b p-2.5">
      <div className="relative flex min-w-40 flex-1 items-center sm:max-w-72">
        <ListFilter className="pointer-events-none absolute left-2.5 text-muted" />
        <FilterField ref={field} className="field w-full pl-8" {...names} value={view.filter} onText={setFilter} />
      </div>
      <Button
        aria-pressed={view.requiredOnly}
        onClick={() => change(({ requiredOnly }) => ({ requiredOnly: !requiredOnly }))}
      >
        {text.requiredOnly}
      </Button>
      <div className="flex flex-1 items-center justify-end max-sm:basis-full">
        <p aria-live="polite" className="px-2 text-xs whitespace-nowrap text-muted tabular-nums max-sm:mr-auto">
          {loading ? text.loading : text.shown(rows.length)}
        </p>
        {folds.map(({ Icon, label, next }) => (
          <Button key={label} label={label} onClick={() => change(next)}>
            <Icon />
          </Button>
        ))}
      </div>
    </div>
  );
}
