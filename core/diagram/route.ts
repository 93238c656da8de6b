import type { Point } from "@dagrejs/dagre";
import { portOffset, sizeOf, WIDTHS } from "./measures";
import type { Arrow, Box } from "./model";

/** The room for an arrow's tip, and for the part of a switch that sticks out of its box. */
const TIP = 6;
const KNOB = 12;

/**
 * An arrow as SVG path data, between boxes with their corners given. It runs level through each column that it
 * `passes`. One that closes a loop runs from right to left.
 */
export function routeOf({ from, to, kind }: Arrow, tail: Box & Point, head: Box & Point, passes: Point[]): string {
  const { width, height } = sizeOf(tail);
  const end = head.y + portOffset(head, to.row);
  // A group's arrow stands for all of its rows, so it leaves where that is shortest.
  const level = Math.min(Math.max(end, tail.y + 20), tail.y + height - 20);
  const start = tail.role === "group" ? level : tail.y + portOffset(tail, from.row);
  if (tail.id === head.id) return `M${tail.x + width} ${start + 7}h14a7 7 0 0 0 0 -14h${TIP - 13}`;
  const through = passes.flatMap(({ x, y }) => [-1, 1].map((side) => ({ x: x + (side * WIDTHS.other) / 2, y })));
  if (kind === "cycle") {
    return curve([{ x: tail.x, y: start }, ...through.reverse(), { x: head.x + sizeOf(head).width + TIP, y: end }]);
  }
  const digits = String(head.users?.count ?? 0).length;
  const room = TIP + (head.users || head.role === "group" ? KNOB + 3 * Math.max(digits - 2, 0) : 0);
  return curve([{ x: tail.x + width, y: start }, ...through, { x: head.x - room, y: end }]);
}

function curve(points: readonly Point[]): string {
  const steps = points.map(({ x, y }, index) => {
    const before = points[index - 1];
    return before ? `C${(before.x + x) / 2} ${before.y} ${(before.x + x) / 2} ${y} ${x} ${y}` : `M${x} ${y}`;
  });
  return steps.join("");
}
