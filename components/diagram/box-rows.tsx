import { ChevronLeft, ChevronRight, ListFilter, Minus, Plus, RefreshCw } from "lucide-react";
import { MEASURES, rowsHeight } from "@/core/diagram/measures";
import type { Box, BoxRow } from "@/core/diagram/model";
import type { DiagramPaging } from "@/core/diagram/paging";
import { filterList, turnPage } from "@/core/diagram/view";
import { Button } from "../ui/button";
import { FilterField } from "../ui/filter-field";
import { CentreLink } from "./centre-link";
import { useControls } from "./context";
import { Name } from "./name";

/** The list of a box, with a filter and pages where it is long. */
export function BoxRows({ box, label }: { box: Box; label: string }) {
  const { words, view, change } = useControls();
  const { paging, rows } = box;
  if (!paging && rows.length === 0) return null;
  return (
    <>
      {paging && (
        <label className="graph-filter" style={{ height: MEASURES.filter }}>
          <ListFilter />
          <FilterField
            label={words.box.filterOf(label)}
            placeholder={words.box.filter}
            value={view.filters.get(paging.key) ?? ""}
            onText={(text) => change(filterList(view, paging.key, text), box.id)}
          />
        </label>
      )}
      <ul className="graph-rows" style={{ height: rowsHeight(box), paddingBlock: MEASURES.padding }}>
        {rows.map((row, index) => (
          <li key={index} data-row={index} data-kind={row.kind} style={{ height: MEASURES.row }}>
            <Row box={box} row={row} isOr={!row.kind && !!row.isBranch && rows[index - 1]?.label === row.label} />
          </li>
        ))}
      </ul>
      {paging && <Pager box={box.id} paging={paging} />}
    </>
  );
}

function Row({ box, row, isOr }: { box: Box; row: BoxRow; isOr: boolean }) {
  const { words, switchOf } = useControls();
  const { label, type, to, outside, branch, kind } = row;
  // A path is cut at its start, and its last name is the strong part.
  const cut = kind || (box.role === "group" && label.includes(", ")) ? 0 : label.search(/[^.]*(?:\.\*)*$/);
  return (
    <>
      {isOr && <i className="pl-3 text-xs text-muted">{words.legend.or}</i>}
      <span className={isOr ? "sr-only" : "graph-field"} title={label}>
        {cut > 0 && <span>{label.slice(0, cut)}</span>}
        <span>{label.slice(cut)}</span>
      </span>
      {row.required && !isOr && <span role="img" aria-label={words.legend.required} className="graph-required" />}
      <span className="graph-type" data-outside={outside} data-constant={type.startsWith('"') || undefined}>
        {to === undefined || outside || to === box.target ? (
          <span title={type}>{to === undefined ? type : <Name text={type} />}</span>
        ) : (
          <CentreLink target={to} name={type} />
        )}
      </span>
      {outside === "unresolved" && <span className="sr-only">{words.legend.unresolved}</span>}
      {row.isCycle && <RefreshCw role="img" aria-label={words.legend.cycle} className="size-3.5 text-warn" />}
      {branch && (
        <Button className="graph-port" label={words.box.draw(type)} {...switchOf(branch, box.id)}>
          <span>{branch.isOn ? <Minus /> : <Plus />}</span>
        </Button>
      )}
    </>
  );
}

function Pager({ box, paging: { key, page, size, matches } }: { box: string; paging: DiagramPaging }) {
  const { words, view, change } = useControls();
  const last = Math.min(page * size, matches);
  // Not `disabled`, which would drop the keyboard's place on the last page.
  const button = (label: string, Icon: typeof ChevronLeft, to: number, isPossible: boolean) => (
    <Button
      label={label}
      aria-disabled={!isPossible}
      className="icon-button size-7 aria-disabled:cursor-default aria-disabled:opacity-40"
      onClick={() => isPossible && change(turnPage(view, key, to), box)}
    >
      <Icon />
    </Button>
  );
  return (
    <div className="graph-pager" style={{ height: MEASURES.pager }}>
      <span aria-live="polite" className="flex-1 truncate">
        {matches > 0 ? words.box.range((page - 1) * size + 1, last, matches) : words.box.noMatch}
      </span>
      {button(words.box.previous, ChevronLeft, page - 1, page > 1)}
      {button(words.box.next, ChevronRight, page + 1, last < matches)}
    </div>
  );
}
