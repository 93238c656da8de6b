import type { CardRow } from "../links/card-rows";
import type { Card } from "../links/cards";
import type { Arrow, Box, BoxRow, Cards } from "./model";
import { fitsWhole, pageOfList } from "./paging";
import { type DiagramView, keyOf } from "./view";

const PAGE = { subject: 14, dependency: 7 };
/** The height of a laptop's screen, in rows. The subject's dependencies start unfolded as far as they fit in it. */
const ROOM = 27;
const HEADING_ROWS = 1.8;

const idOf = ({ to, outside }: CardRow) => `${outside ?? "card"}:${to}`;

/** The subject and, to its right, the schemas that visible rows lead to. Each is drawn once. */
export function dependencySide(subject: Card, cards: Cards, view: DiagramView): { boxes: Box[]; arrows: Arrow[] } {
  const key = (part: "show" | "rows", target: string) => keyOf(part, target, subject.path);
  const switchOf = (name: string, start: boolean) => ({ key: name, isOn: view.flipped.has(name) !== start });
  const list = (card: Card, size: number) =>
    pageOfList(
      inViewingOrder(card.rows, size),
      { key: key("rows", card.target), size, textOf: ({ label, type }) => `${label} ${type}` },
      view,
    );

  const first = list(subject, PAGE.subject);
  const near = new Set(first.items.flatMap(({ to }) => (to === undefined || to === subject.target ? [] : to)));
  const folded = foldedAtFirst(near, cards);
  const withBranch = (row: CardRow, holder: string): BoxRow =>
    row.to === undefined || row.to === holder || row.to === subject.target
      ? row
      : { ...row, branch: switchOf(key("show", row.to), near.has(row.to)) };

  const boxOf = (row: CardRow, target: string): Box => {
    const card = row.outside ? undefined : cards.get(target);
    const box: Box = { id: idOf(row), role: row.outside ?? "dependency", target, name: row.type, card, rows: [] };
    if (!card?.rows.length) return box;
    const fold = switchOf(key("rows", target), !folded.has(target));
    if (!fold.isOn) return { ...box, fold };
    const { items, paging } = list(card, PAGE.dependency);
    return { ...box, fold, paging, rows: items.map((each) => withBranch(each, target)) };
  };

  const { target, name } = subject;
  const rows = first.items.map((row) => withBranch(row, target));
  const id = `card:${target}`;
  const boxes = new Map<string, Box>([
    [id, { id, role: "subject", target, name, card: subject, rows, paging: first.paging }],
  ]);
  const arrows: Arrow[] = [];
  for (const box of boxes.values()) {
    for (const [index, row] of box.rows.entries()) {
      if (row.to === undefined || row.branch?.isOn === false) continue;
      if (!boxes.has(idOf(row))) boxes.set(idOf(row), boxOf(row, row.to));
      const kind = row.outside === "unresolved" ? "unresolved" : row.kind === "definition" ? "definition" : "use";
      arrows.push({ from: { box: box.id, row: index }, to: { box: idOf(row) }, kind });
    }
  }
  return { boxes: [...boxes.values()], arrows };
}

function foldedAtFirst(targets: ReadonlySet<string>, cards: Cards): Set<string> {
  const folded = new Set<string>();
  let room = ROOM - targets.size * HEADING_ROWS;
  for (const target of targets) {
    const height = Math.min(cards.get(target)?.rows.length ?? 0, PAGE.dependency + 3);
    if (height > room) folded.add(target);
    else room -= height;
  }
  return folded;
}

/** A card that needs pages starts with its references, which the diagram is about, and then its upper levels. */
function inViewingOrder(rows: readonly CardRow[], size: number): readonly CardRow[] {
  if (fitsWhole(rows, size)) return rows;
  const rank = ({ kind, to }: CardRow) => (kind === "definition" ? 2 : Number(to === undefined));
  return rows.toSorted((a, b) => rank(a) - rank(b) || (a.depth ?? 0) - (b.depth ?? 0));
}
