import { parentPointer } from "../json/pointer";
import { entryOf } from "../memoized";
import type { Reference } from "../registry/link";
import type { LinkDirection } from "./owners";

/** Gives the references by which a chain goes on from a pointer, and each of them only once. */
export type Onward = (pointer: string) => Reference[];

/**
 * For the references of the schema at `top`. From a part, a chain goes on to what the references inside that part lead
 * to, and back to the references that lead to a part around it.
 */
export function onwardAmong(references: readonly Reference[], top: string, direction: LinkDirection): Onward {
  const isForward = direction === "dependencies";
  const given = new Set<Reference>();
  const fresh = (list: readonly Reference[]) => list.filter((each) => !given.has(each) && given.add(each));
  const takesAll = !isForward && references.every(({ to }) => to.node?.pointer === top);
  let waiting: Map<string, Reference[]> | undefined;
  return (pointer) => {
    if (given.size === references.length) return [];
    // Most references lead to a whole schema, and then nothing needs sorting out.
    if (isForward ? pointer === top : takesAll) return fresh(references);
    waiting ??= byPointer(references, (each) =>
      isForward ? around(each.pointer, top) : each.to.node ? [each.to.node.pointer] : [],
    );
    return (isForward ? [pointer] : around(pointer, top)).flatMap((key) => fresh(waiting?.get(key)?.splice(0) ?? []));
  };
}

function around(pointer: string, top: string): string[] {
  const pointers = [pointer];
  for (let at = pointer; at.length > top.length; pointers.push(at)) at = parentPointer(at);
  return pointers;
}

function byPointer(references: readonly Reference[], pointersOf: (reference: Reference) => readonly string[]) {
  const found = new Map<string, Reference[]>();
  for (const each of references) {
    for (const pointer of pointersOf(each)) {
      entryOf(found, pointer, () => []).push(each);
    }
  }
  return found;
}
