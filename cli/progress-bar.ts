import { SingleBar } from "cli-progress";

/** A progress bar on standard error, where that is a terminal. It shows from the first update. */
export function startProgress(label: string): { update(done: number, total: number): void; stop(): void } {
  const bar = new SingleBar({
    format: `${label} [{bar}] {value}/{total}`,
    stream: process.stderr,
    clearOnComplete: true,
  });
  return {
    update(done, total) {
      if (bar.isActive) bar.update(done);
      else if (process.stderr.isTTY) bar.start(total, done);
    },
    stop: () => bar.stop(),
  };
}
