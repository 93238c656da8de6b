import { append, pointerSegments } from "@hyperjump/json-pointer";
import { isArray, type Json, member } from "./value";

const POINTER = /^(?:\/|$)/;
const BAD_ESCAPE = /~(?![01])/;
const INDEX = /^(?:0|[1-9]\d*)$/;

export function isPointer(text: string): boolean {
  return POINTER.test(text) && !BAD_ESCAPE.test(text);
}

export function appendPointer(pointer: string, ...tokens: readonly (string | number)[]): string {
  let result = pointer;
  for (const token of tokens) result = append(String(token), result);
  return result;
}

/** The unescaped tokens of a pointer for which `isPointer` holds. */
export function pointerTokens(pointer: string): string[] {
  return [...pointerSegments(pointer)];
}

export function parentPointer(pointer: string): string {
  return pointer.slice(0, Math.max(0, pointer.lastIndexOf("/")));
}

/** Whether `pointer` is `ancestor` or lies below it. */
export function isWithin(pointer: string, ancestor: string): boolean {
  return pointer === ancestor || (pointer.startsWith(ancestor) && pointer[ancestor.length] === "/");
}

export function step(value: Json | undefined, token: string): Json | undefined {
  if (isArray(value)) return INDEX.test(token) ? value[Number(token)] : undefined;
  return member(value, token);
}

export function valueAt(root: Json | undefined, pointer: string): Json | undefined {
  return isPointer(pointer) ? pointerTokens(pointer).reduce(step, root) : undefined;
}
