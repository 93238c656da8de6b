/** Gives the thread's other work a turn, so that pages are served during a long task. */
export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
