import { once } from "node:events";
import type { Server, ServerResponse } from "node:http";
import { Server as NetServer, type Socket } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";

/** How long a stop waits for a client that is still sending or reading. */
const GRACE_MILLISECONDS = 15_000;
/** More than the 511 that Node lets wait to be accepted, which it does one in each turn. */
const MOST_TURNS = 600;

/**
 * Closes a connection only once what its client has sent is read: while this thread is busy, a request waits in the
 * kernel, and Node takes its connection for an idle one. Returns the function that stops the server, after it has
 * answered every request that was sent before the call.
 */
export function manageConnections(server: Server, grace = GRACE_MILLISECONDS): () => Promise<void> {
  const latest = new Map<Socket, ServerResponse | undefined>();
  let accepted = 0;
  let isClosing = false;
  server.on("connection", (socket) => {
    accepted++;
    latest.set(socket, undefined);
    socket.on("close", () => latest.delete(socket));
  });
  server.prependListener("request", ({ socket }, response) => {
    latest.set(socket, response);
    if (isClosing) response.setHeader("connection", "close");
  });
  // The end of keep-alive. Timers come before input in a turn.
  server.on("timeout", (socket) => {
    const { bytesRead } = socket;
    setImmediate(() => socket.bytesRead === bytesRead && socket.destroy());
  });

  const takeInWaiting = async () => {
    await nextTurn();
    for (let turn = 0, seen = -1; seen !== accepted && turn < MOST_TURNS; turn++) {
      seen = accepted;
      await nextTurn();
    }
  };
  const ourLastTurn = new WeakMap<Socket, number>();
  const closeFinished = () => {
    const now = performance.now();
    for (const [socket, response] of latest) {
      // Our own work has its time limits, so only a client can be too late.
      const isOurTurn = response?.req.complete && !response.headersSent;
      const since = isOurTurn ? now : (ourLastTurn.get(socket) ?? now);
      ourLastTurn.set(socket, since);
      if (socket.bytesRead === 0 || now - since > grace) socket.destroy();
    }
    // To Node, a connection is also idle while the end of its answer waits to be sent.
    if ([...latest.keys()].every(({ writableLength }) => writableLength === 0)) server.closeIdleConnections();
  };

  return async () => {
    await takeInWaiting();
    // The `close` of an HTTP server would end the connections that look idle at once.
    const closed = once(NetServer.prototype.close.call(server), "close");
    await takeInWaiting();
    isClosing = true;
    const sweeps = setInterval(() => setImmediate(closeFinished), 50);
    await closed;
    clearInterval(sweeps);
  };
}
