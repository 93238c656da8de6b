import type { Box } from "./model";

/** In pixels at full size. The layout and the drawing both go by these, so nothing has to be measured. */
export const MEASURES = { heading: 38, subjectHeading: 58, summary: 48, filter: 40, row: 28, pager: 36, padding: 4 };

export const WIDTHS = { wide: 344, other: 304 };

export function headingHeight({ role }: Box): number {
  return role === "subject" ? MEASURES.subjectHeading : MEASURES.heading;
}

export function hasSummary({ role, card }: Box): boolean {
  return role === "subject" && Boolean(card?.summary);
}

function rowsTop(box: Box): number {
  return headingHeight(box) + (hasSummary(box) ? MEASURES.summary : 0) + (box.paging ? MEASURES.filter : 0);
}

/** A list with pages keeps its height, so that its controls stay under the pointer. */
export function rowsHeight({ paging, rows }: Box): number {
  const count = paging?.size ?? rows.length;
  return count && count * MEASURES.row + 2 * MEASURES.padding;
}

export function sizeOf(box: Box): { width: number; height: number } {
  return {
    width: box.role === "subject" || box.role === "group" ? WIDTHS.wide : WIDTHS.other,
    height: rowsTop(box) + rowsHeight(box) + (box.paging ? MEASURES.pager : 0),
  };
}

/** How far below a box's top an arrow meets its heading or one of its rows. */
export function portOffset(box: Box, row: number | undefined): number {
  return row === undefined ? headingHeight(box) / 2 : rowsTop(box) + MEASURES.padding + (row + 0.5) * MEASURES.row;
}
