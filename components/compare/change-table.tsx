import { diffWords } from "diff";
import { CornerDownRight, Minus, Pencil, Plus, Text } from "lucide-react";
import { type Change, isWording } from "@/core/diff/change";
import { entryOf } from "@/core/memoized";
import { describeChange, describeVariants } from "@/i18n/changes";
import { Sentence } from "../ui/sentence";
import { TableHead } from "../ui/table-head";
import { useComparing } from "./context";
import { useFolded } from "./use-folded";
import { ViewLink } from "./view-link";

/** A row for each property, with all that happened to it. Those of which only a text changed come last. */
export function ChangeTable({ changes }: { changes: readonly Change[] }) {
  const { language, text, words } = useComparing();
  const rows = new Map<string, { path: string; variants: string; changes: Change[] }>();
  for (const change of changes.toSorted((a, b) => Number(isWording(a)) - Number(isWording(b)))) {
    const where = { path: change.path, variants: describeVariants(change, language) };
    entryOf(rows, JSON.stringify(where), () => ({ ...where, changes: [] })).changes.push(change);
  }
  const { items, more } = useFolded([...rows], 40);
  return (
    <div className="card overflow-hidden">
      <table className="list-table change-table">
        <TableHead columns={[text.property, text.change]} />
        <tbody>
          {items.map(([key, { path, variants, changes }]) => {
            const nameAt = path.endsWith('"]') ? 0 : path.lastIndexOf(".") + 1;
            return (
              <tr key={key} data-path={path}>
                <td>
                  {path ? (
                    <code>
                      <span className="text-muted">{path.slice(0, nameAt)}</span>
                      <b className="font-semibold">{path.slice(nameAt)}</b>
                    </code>
                  ) : (
                    <span className="text-muted">{words.whole}</span>
                  )}
                  {variants && (
                    <span className="block text-xs text-muted">
                      <Sentence text={variants} />
                    </span>
                  )}
                </td>
                <td>
                  <ul className="grid grid-cols-1 gap-1.5">
                    {changes.map((change, index) => (
                      <li key={index} className="flex gap-2">
                        <Sign change={change} />
                        <ChangeLine change={change} />
                      </li>
                    ))}
                  </ul>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {more}
    </div>
  );
}

function Sign({ change }: { change: Change }) {
  const { kind } = change;
  if (kind.endsWith("added")) return <Plus className="text-good" />;
  if (kind.endsWith("removed")) return <Minus className="text-bad" />;
  if (kind === "through" || kind === "repeats") return <CornerDownRight className="text-muted" />;
  return isWording(change) ? <Text className="text-muted" /> : <Pencil className="text-warn" />;
}

const MAX_EDITS = 300;

function ChangeLine({ change }: { change: Change }) {
  const { language, view } = useComparing();
  const sentence = <Sentence text={describeChange(change, language)} />;
  if (change.kind === "through") return <ViewLink to={{ ...view, show: change.target }}>{sentence}</ViewLink>;
  if (change.kind !== "title" && change.kind !== "description" && change.kind !== "examples")
    return <span className="min-w-0">{sentence}</span>;
  const { before = "", after = "" } = change;
  const parts = diffWords(before, after, { maxEditLength: MAX_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return (
    <details className="min-w-0 text-soft">
      <summary className="text-muted">{sentence}</summary>
      <p className="mt-1">
        {parts.map(({ value, added, removed }, index) =>
          added ? <ins key={index}>{value}</ins> : removed ? <del key={index}>{value}</del> : value,
        )}
      </p>
    </details>
  );
}
