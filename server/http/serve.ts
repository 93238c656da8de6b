import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { isIPv6 } from "node:net";
import { followFolder } from "../follow-folder";
import { errorCode, UserError } from "../user-error";
import { createListener } from "./listener";
import { loadNextApp } from "./next-app";

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  /** Empty, or such as `/repo`. */
  readonly basePath: string;
}

export interface RunningServer {
  readonly url: string;
  /** Lets the requests under way finish, then stops. */
  stop(): Promise<void>;
}

/** How long a stop waits for the requests under way. */
const GRACE_MILLISECONDS = 15_000;

export async function serve(
  directory: string,
  options: ServeOptions,
  report: (message: string) => void,
): Promise<RunningServer> {
  globalThis.schemadexBasePath = options.basePath;
  const stopFollowing = followFolder(directory, report);
  try {
    const server = await listen(createListener(await loadNextApp(), options.host), options);
    const address = server.address();
    const port = typeof address === "object" ? address?.port : options.port;
    return {
      url: `http://${isIPv6(options.host) ? `[${options.host}]` : options.host}:${port}${options.basePath}`,
      async stop() {
        const idle = setInterval(() => server.closeIdleConnections(), 50);
        const grace = setTimeout(() => server.closeAllConnections(), GRACE_MILLISECONDS);
        await once(server.close(), "close");
        clearInterval(idle);
        clearTimeout(grace);
        await stopFollowing();
      },
    };
  } catch (error) {
    await stopFollowing();
    throw error;
  }
}

async function listen(listener: RequestListener, { port, host }: ServeOptions): Promise<Server> {
  const server = createServer(listener);
  try {
    await once(server.listen(port, host), "listening");
    return server;
  } catch (error) {
    const code = errorCode(error);
    if (code === "EADDRINUSE") throw new UserError(`Port ${port} is in use; choose another with --port.`);
    if (code === "EACCES") throw new UserError(`This user may not open port ${port}; choose another with --port.`);
    throw new UserError(`${host} is not an address of this machine (${code}); choose another with --host.`);
  }
}
