import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from "@dagrejs/dagre";
import { portOffset, sizeOf } from "./measures";
import type { Arrow, Box, Diagram, End } from "./model";
import { routeOf } from "./route";

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

export type PlacedBox = Box & Area;
/** `path` is SVG path data. */
export type PlacedArrow = Arrow & { readonly id: string; readonly path: string };

export interface Layout {
  readonly boxes: readonly PlacedBox[];
  readonly arrows: readonly PlacedArrow[];
}

/** Columns, from users to what they use. The box that `anchor` names has its corner there; else the subject's is 0, 0. */
export function layOut(diagram: Diagram, anchor?: Point & { id: string }): Layout {
  const { centres, passesOf } = arrange(diagram);
  const lifts = columnLifts(diagram, centres);
  const lifted = ({ x, y }: Point) => ({ x, y: y + (lifts.get(x) ?? 0) });
  const boxes = diagram.boxes.map((box) => {
    const { width, height } = sizeOf(box);
    const { x, y } = lifted(centres.get(box.id) ?? ORIGIN);
    return { ...box, width, height, x: x - width / 2, y: y - height / 2 };
  });

  const anchored = boxes.find(({ id }) => id === anchor?.id);
  const [from, to] = anchor && anchored ? [anchored, anchor] : [boxes[0] ?? ORIGIN, ORIGIN];
  const moved = ({ x, y }: Point) => ({ x: Math.round(x - from.x + to.x), y: Math.round(y - from.y + to.y) });
  const placed = new Map(boxes.map((box) => [box.id, { ...box, ...moved(box) }]));
  const arrows = diagram.arrows.flatMap((arrow) => {
    const [tail, head] = [placed.get(arrow.from.box), placed.get(arrow.to.box)];
    if (!tail || !head) return [];
    const path = routeOf(arrow, tail, head, passesOf(arrow).map(lifted).map(moved));
    return { ...arrow, id: JSON.stringify([arrow.from, arrow.to]), path };
  });
  return { boxes: [...placed.values()], arrows };
}

const ORIGIN = { x: 0, y: 0 };

/** The centre of each box, and where an arrow crosses the columns between its ends, from left to right. */
function arrange({ boxes, arrows }: Diagram) {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ rankdir: "LR", nodesep: 12, edgesep: 8, ranksep: 112 });
  // A way back gets a lane of its own.
  const edgeOf = ({ from, to, kind }: Arrow) =>
    kind === "cycle" ? { v: to.box, w: from.box, name: kind } : { v: from.box, w: to.box };
  for (const box of boxes) graph.setNode(box.id, sizeOf(box));
  for (const arrow of arrows) if (arrow.from.box !== arrow.to.box) graph.setEdge(edgeOf(arrow), {});
  // The order of the rows is the one without crossings, and dagre knows nothing of rows.
  layout(graph, { disableOptimalOrderHeuristic: true, useDynamic: false });
  return {
    centres: new Map(boxes.map(({ id }) => [id, { x: graph.node(id).x ?? 0, y: graph.node(id).y ?? 0 }])),
    // Between its ends, an edge has a point in each gap and in each column.
    passesOf: (arrow: Arrow) =>
      (graph.edge(edgeOf(arrow))?.points ?? []).slice(1, -1).filter((_, index) => index % 2 === 1),
  };
}

/** Dagre lines up the middles of boxes. Moving each column, from the subject outwards, lines up the arrows' ends. */
function columnLifts({ boxes, arrows }: Diagram, centres: ReadonlyMap<string, Point>): Map<number, number> {
  const byId = new Map(boxes.map((box) => [box.id, box]));
  const portOf = (end: End, group: Box | undefined) => {
    const [box, { x, y }] = [byId.get(end.box), centres.get(end.box) ?? ORIGIN];
    if (!box) return { x, y };
    const { height } = sizeOf(box);
    // A group's arrow can leave anywhere, so the group only has to be beside what it uses.
    const offset = group ? Math.min(height, sizeOf(group).height) / 2 : portOffset(box, end.row);
    return { x, y: y - height / 2 + offset };
  };
  const ends = arrows
    .filter(({ kind }) => kind !== "cycle")
    .map(({ from, to }) => {
      const group = boxes.find(({ id, role }) => id === from.box && role === "group");
      return [portOf(from, group), portOf(to, group)] as const;
    });
  const middle = centres.get(boxes[0]?.id ?? "")?.x ?? 0;
  const columns = [...new Set([...centres.values()].map(({ x }) => x))];
  const lifts = new Map<number, number>();
  for (const column of columns.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))) {
    const gaps = ends.flatMap(([tail, head]) => {
      const [own, other] = tail.x === column ? [tail, head] : [head, tail];
      const lift = lifts.get(other.x);
      return own.x === column && lift !== undefined ? other.y + lift - own.y : [];
    });
    lifts.set(column, gaps.length && gaps.reduce((sum, gap) => sum + gap) / gaps.length);
  }
  return lifts;
}

export function boundsOf(areas: readonly Area[]): Area {
  const x = Math.min(...areas.map((area) => area.x));
  const y = Math.min(...areas.map((area) => area.y));
  const width = Math.max(...areas.map((area) => area.x + area.width)) - x;
  return { x, y, width, height: Math.max(...areas.map((area) => area.y + area.height)) - y };
}
