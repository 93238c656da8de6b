import type { Area } from "./layout";

/** The point of the diagram that is in the middle of the screen, and how large it is drawn. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

type Size = Pick<Area, "width" | "height">;

export const SCALES = { least: 0.15, most: 2 };
/** Below this, text is hard to read and a row is lower than the 24 px that WCAG asks of a target. */
const READABLE = 0.87;
const MARGIN = 24;

export function fitting(area: Area, screen: Size): Camera {
  const scale = Math.min(1, (screen.width - 2 * MARGIN) / area.width, (screen.height - 2 * MARGIN) / area.height);
  return { x: area.x + area.width / 2, y: area.y + area.height / 2, scale: Math.max(scale, SCALES.least) };
}

/** As much of the diagram as can be read, and in any case its subject. */
export function opening(whole: Area, subject: Area, screen: Size): Camera {
  const camera = fitting(whole, screen);
  return revealing({ ...camera, scale: Math.max(camera.scale, READABLE) }, subject, screen);
}

/** The least move that brings an area into view; of one that is too large, its top left. */
export function revealing({ x, y, scale }: Camera, area: Area, screen: Size): Camera {
  const along = (middle: number, start: number, length: number, room: number) => {
    const reach = (room / 2 - MARGIN) / scale;
    return Math.min(Math.max(middle, start + length - reach), start + reach);
  };
  return { x: along(x, area.x, area.width, screen.width), y: along(y, area.y, area.height, screen.height), scale };
}

/** The areas that are mostly off the screen to the left (-1) or the right (1): the nearest column first, from its middle. */
export function beyond<Item extends Area>(areas: readonly Item[], side: -1 | 1, camera: Camera, screen: Size): Item[] {
  const across = ({ x, width }: Area) => side * (x + width / 2 - camera.x);
  const along = ({ y, height }: Area) => Math.abs(y + height / 2 - camera.y);
  return areas
    .filter((area) => across(area) > screen.width / 2 / camera.scale)
    .sort((a, b) => across(a) - across(b) || along(a) - along(b));
}

export function cameraFragment({ x, y, scale }: Camera): string {
  return `#at=${Math.round(x)},${Math.round(y)},${scale.toFixed(2)}`;
}

export function readCamera(fragment: string): Camera | undefined {
  const [, x, y, scale] = /^#at=(-?\d{1,7}),(-?\d{1,7}),(\d(?:\.\d+)?)$/.exec(fragment) ?? [];
  if (!scale) return undefined;
  return { x: Number(x), y: Number(y), scale: Math.min(Math.max(Number(scale), SCALES.least), SCALES.most) };
}
