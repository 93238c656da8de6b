/** `start` and all that `next` leads to, each once, the nearest first. */
export function reachable<Item>(start: Iterable<Item>, next: (item: Item) => Iterable<Item | undefined>): Item[] {
  const reached = new Set(start);
  for (const item of reached) for (const other of next(item)) if (other !== undefined) reached.add(other);
  return [...reached];
}
