import type { Card } from "../links/cards";
import { reachable } from "../reachable";
import { dependencySide } from "./dependency-side";
import type { Arrow, Box, Cards, Diagram } from "./model";
import { userSide } from "./user-side";
import type { DiagramView } from "./view";

/** What a view shows around its subject, as far as the cards that are loaded tell. */
export function diagramOf(subject: Card, cards: Cards, view: DiagramView): Diagram {
  const right = dependencySide(subject, cards, view);
  const left = userSide(subject, right.boxes, cards, view);
  const arrows = markCycles([...right.arrows, ...left.arrows]);
  const cycles = arrows.filter(({ kind }) => kind === "cycle");
  const originOf = ({ id, name, card }: Box) => {
    if (!card || card.path === subject.path) return undefined;
    const isRepeated = left.boxes.some((other) => other.id !== id && other.role !== "group" && other.name === name);
    return isRepeated || card.target !== card.path ? card.path : undefined;
  };
  const boxes = left.boxes.map((box) => ({
    ...box,
    origin: originOf(box),
    rows: box.rows.map((row, index) =>
      cycles.some(({ from }) => from.box === box.id && from.row === index) ? { ...row, isCycle: true } : row,
    ),
  }));
  const wanted = boxes
    .filter(({ role, target }) => (role === "dependency" || role === "user") && !cards.has(target))
    .map(({ target }) => target);
  return { boxes, arrows, wanted };
}

/** An arrow closes a loop when earlier ones lead from its head to its tail. The others form no loop. */
function markCycles(arrows: readonly Arrow[]): Arrow[] {
  const heads = new Map<string, Set<string>>();
  return arrows.map((arrow) => {
    const reached = reachable([arrow.to.box], (box) => heads.get(box) ?? []);
    if (reached.includes(arrow.from.box)) return { ...arrow, kind: "cycle" };
    heads.set(arrow.from.box, (heads.get(arrow.from.box) ?? new Set<string>()).add(arrow.to.box));
    return arrow;
  });
}
