import { once } from "node:events";
import { MessageChannel, type MessagePort } from "node:worker_threads";
import { performJob } from "@/core/library/jobs";
import { createLibrary, type Library } from "@/core/library/library";
import { SERVER_JOBS } from "./jobs";
import type { Task, WorkerNote } from "./protocol";

// A worker performs one task at a time. Its library outlives the task, and reads through the current one's port.
let port: MessagePort | undefined;
let open: { registryId: number; library: Library } | undefined;

async function read<Data>(name: string): Promise<Data | undefined> {
  const { port1, port2 } = new MessageChannel();
  port?.postMessage({ read: name, reply: port2 } satisfies WorkerNote, [port2]);
  const [text] = await once(port1, "message");
  port1.close();
  return typeof text === "string" ? JSON.parse(text) : undefined;
}

export default async function perform(task: Task): Promise<unknown> {
  port = task.port;
  if (open?.registryId !== task.registryId) open = { registryId: task.registryId, library: createLibrary(read) };
  const beat = (note: Extract<WorkerNote, { beat: unknown }>["beat"]) => task.port.postMessage({ beat: note });
  try {
    return await performJob(task.request, { library: open.library, beat }, SERVER_JOBS);
  } finally {
    task.port.close();
  }
}
