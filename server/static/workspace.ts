import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, utimes } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { errorCode, UserError } from "../user-error";

export const WORKSPACE_PREFIX = ".schemadex-build-";
const RENEW_MILLISECONDS = 2000;
/** Without a sign of life for this long, a build is dead, wherever it ran. */
const SILENT_MILLISECONDS = 60_000;
const TRIES = 4;

/** One build's own folder inside the destination, which is also its claim on that. */
export interface Workspace {
  readonly directory: string;
  /** False once another build has taken this one for dead, and removed what it had written. */
  isIntact(): boolean;
  remove(): void;
}

/** Each build makes its claim before it looks for others, so of two at least one sees the other. */
export async function claimWorkspace(destination: string, out: string): Promise<Workspace> {
  for (let tries = 1; ; tries++) {
    const directory = join(
      destination,
      `${WORKSPACE_PREFIX}${randomBytes(4).toString("hex")}-${process.pid}-${machine()}`,
    );
    const claim = join(directory, "claim");
    mkdirSync(claim, { recursive: true });
    const others = readdirSync(destination)
      .filter((name) => name.startsWith(WORKSPACE_PREFIX))
      .map((name) => join(destination, name))
      .filter((other) => other !== directory);
    if (!others.some(isAlive)) {
      for (const [index, other] of others.entries()) {
        // In one step, so that a build that only slept can't go on with half of its files.
        if (existsSync(other)) renameSync(other, join(directory, `dead-${index}`));
        remove(join(directory, `dead-${index}`));
      }
      const renewal = setInterval(
        () => utimes(claim, new Date(), new Date(), () => undefined),
        RENEW_MILLISECONDS,
      ).unref();
      return {
        directory,
        isIntact: () => existsSync(claim),
        remove() {
          clearInterval(renewal);
          remove(directory);
        },
      };
    }
    remove(directory);
    if (tries === TRIES) {
      throw new UserError(
        `Another build is writing to ${out}. Try again when it has ended, or a minute after it was killed.`,
      );
    }
    // Two that started together have both stepped back.
    await setTimeout(Math.random() * 200);
  }
}

const machine = () => encodeURIComponent(hostname()).slice(0, 100);

function remove(directory: string): void {
  rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
}

function isAlive(workspace: string): boolean {
  const options = { throwIfNoEntry: false };
  const renewed = (statSync(join(workspace, "claim"), options) ?? statSync(workspace, options))?.mtimeMs ?? 0;
  if (Date.now() - renewed > SILENT_MILLISECONDS) return false;
  const [, pid, host] = /^\w+-(\d+)-(.*)$/.exec(workspace.split(WORKSPACE_PREFIX).at(-1) ?? "") ?? [];
  if (host !== machine()) return true;
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return errorCode(error) !== "ESRCH";
  }
}
