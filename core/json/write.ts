import { isExactNumber } from "./number";

export function holdsExactNumber(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return isExactNumber(value) || (Array.isArray(value) ? value : Object.values(value)).some(holdsExactNumber);
}

/** `JSON.stringify` for whatever may hold a user's numbers, which keep their digits. */
export function writeJson(value: unknown, indent?: number): string {
  if (!holdsExactNumber(value)) return JSON.stringify(value, null, indent);
  const mark = Math.random().toString(36).slice(2);
  const marked = JSON.stringify(value, (_, part) => (isExactNumber(part) ? `${mark}:${part}` : part), indent);
  return marked.replace(new RegExp(`"${mark}:([^"]+)"`, "g"), "$1");
}
