import { LIMITS } from "../limits";
import { isExactNumber } from "./number";

/** The limit that a parsed value passes, if any. A YAML value may share or contain its own parts. */
export function passedLimit(value: unknown): "depth" | "size" | undefined {
  let size = 0;
  const visit = (item: unknown, depth: number): "depth" | "size" | undefined => {
    size += typeof item === "string" || isExactNumber(item) ? `${item}`.length + 2 : 2;
    if (size > 2 * LIMITS.textBytes) return "size";
    if (typeof item !== "object" || item === null || isExactNumber(item)) return undefined;
    if (depth >= LIMITS.depth) return "depth";
    for (const child of Array.isArray(item) ? item : Object.values(item)) {
      const passed = visit(child, depth + 1);
      if (passed) return passed;
    }
    return undefined;
  };
  return visit(value, 0);
}

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

export function isTooLarge(text: string): boolean {
  // A UTF-16 unit takes one to three bytes, so most texts need no encoding to tell.
  return text.length > LIMITS.textBytes || (text.length * 3 > LIMITS.textBytes && byteLength(text) > LIMITS.textBytes);
}
