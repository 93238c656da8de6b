/** Gives the thread's other work a turn, so that pages are served during a long task. */
export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

const TURN_MILLISECONDS = 50;

/** Collects what a generator makes. Where that takes long, the thread's other work gets a turn now and then. */
export async function collectWithPauses<Item>(items: Iterable<Item>): Promise<Item[]> {
  const collected: Item[] = [];
  let started = Date.now();
  for (const item of items) {
    collected.push(item);
    if (Date.now() - started < TURN_MILLISECONDS) continue;
    await pause();
    started = Date.now();
  }
  return collected;
}
