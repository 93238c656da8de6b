import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { connect, type Socket } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { manageConnections } from "./connections";

const REQUEST = "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n";

async function start(listener: RequestListener = (_, response) => response.end("answer"), grace?: number) {
  const server = createServer(listener);
  const stop = manageConnections(server, grace);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  const open = () => connect(typeof address === "object" && address ? address.port : 0, "127.0.0.1");
  return { server, stop, open };
}

/** Its request is in the kernel, and the server has had no turn to read it. */
async function askedAgain(socket: Socket): Promise<Socket> {
  socket.write(REQUEST);
  await once(socket, "data");
  socket.pause().write(REQUEST);
  return socket;
}

test("a stop answers what waits to be accepted, and what waits on a kept connection", async () => {
  const { stop, open } = await start();
  const kept = await askedAgain(open());
  const waiting = Array.from({ length: 50 }, open);
  for (const socket of waiting) socket.write(REQUEST);
  const [answers] = await Promise.all([Promise.all([kept, ...waiting].map((each) => text(each))), stop()]);
  expect(answers.map((each) => each.slice(-6))).toEqual(Array(51).fill("answer"));
});

test("a stop sends the whole of a long answer to a reader who takes a while", async () => {
  const body = Buffer.alloc(32 * 1024 * 1024, "x");
  const { server, stop, open } = await start((_, response) => response.end(body));
  const socket = open();
  socket.write(REQUEST);
  await once(server, "request");
  const stopped = stop();
  await setTimeout(200);
  expect((await text(socket)).split("\r\n\r\n")[1]?.length).toBe(body.length);
  await stopped;
});

test("a stop waits for our own work, but not for a silent or a stalled client", async () => {
  let finish = () => {};
  const { server, stop, open } = await start((_, response) => (finish = () => void response.end("answer")), 0);
  const [silent, stalled, working] = [open(), open(), open()];
  stalled.write("GET / HT");
  working.write(REQUEST);
  await once(server, "request");
  const stopped = stop();
  expect(await Promise.all([text(silent), text(stalled)])).toEqual(["", ""]);
  finish();
  expect(await text(working)).toMatch(/answer$/);
  await stopped;
});

test("keep-alive ends for a silent connection, but not for one with an unread request", async () => {
  const { server, stop, open } = await start();
  const client = open();
  const [socket] = await once(server, "connection");
  client.write(REQUEST);
  await once(server, "request");
  await setTimeout();
  client.write(REQUEST);
  socket.emit("timeout");
  await once(server, "request");
  await setTimeout();
  expect(socket.destroyed).toBe(false);
  socket.emit("timeout");
  expect((await text(client)).match(/answer/g)).toHaveLength(2);
  await stop();
});
