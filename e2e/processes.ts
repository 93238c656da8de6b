import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

export const CHECKOUT = join(import.meta.dirname, "..");
const CLI = join(CHECKOUT, "dist/cli.js");

const env = {
  ...process.env,
  // Every command runs under a cap on memory.
  NODE_OPTIONS: "--max-old-space-size=1024",
  // Playwright forces colours on its workers; a pipe gets none.
  FORCE_COLOR: undefined,
  // No test needs a certificate, and reading them can take longer than the command.
  NODE_EXTRA_CA_CERTS: undefined,
};

export interface Served {
  readonly url: string;
  /** Sends SIGTERM, and gives the exit status. */
  stop(): Promise<number | null>;
}

/** Runs `schemadex serve` on a free port of the loopback address. */
export async function startServer(directory: string, flags: string[] = [], cli = CLI): Promise<Served> {
  const child = spawn(process.execPath, [cli, "serve", directory, "--port", "0", ...flags], { env });
  const exited = once(child, "exit");
  let errors = "";
  child.stderr.on("data", (chunk) => (errors += chunk));
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/\S+/.exec(line)?.[0];
    if (!url) continue;
    return {
      url,
      async stop() {
        child.kill("SIGTERM");
        return (await exited)[0];
      },
    };
  }
  await exited;
  throw new Error(`The server did not start: ${errors}`);
}

/** Runs a command of the built package to its end. */
export async function runCli(args: string[], { input = "", cwd = CHECKOUT } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env });
  child.stdin.on("error", () => undefined).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { stdout, stderr, status };
}

/** Writes files into a folder, by default a new temporary one. Text and bytes go as they are; the rest as JSON. */
export function writeFolder(
  files: Record<string, unknown>,
  folder = mkdtempSync(join(tmpdir(), "schemadex-")),
): string {
  for (const [name, content] of Object.entries(files)) {
    const asItIs = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), asItIs ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}
