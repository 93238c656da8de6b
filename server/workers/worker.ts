import { once } from "node:events";
import { MessageChannel } from "node:worker_threads";
import { performJob } from "@/core/jobs/jobs";
import type { Json } from "@/core/json/value";
import { createLoader, type RegistryLoader } from "@/core/loader/loader";
import { SERVER_JOBS } from "./jobs";
import { MILLISECONDS_BETWEEN_STEPS, type Task, type WorkerNote } from "./protocol";

// A worker performs one task at a time. Its loader outlives the task, and reads through the current one.
let current: Task | undefined;
let open: { registryId: number; loader: RegistryLoader } | undefined;

async function read<Data>(name: string): Promise<Data | undefined> {
  const text = current?.enclosed?.[0] === name ? current.enclosed[1] : await askFor(name);
  return typeof text === "string" ? JSON.parse(text) : undefined;
}

async function askFor(name: string): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  current?.port.postMessage({ read: name, reply: port2 } satisfies WorkerNote, [port2]);
  const [text] = await once(port1, "message");
  port1.close();
  return text;
}

export default async function perform(task: Task): Promise<unknown> {
  current = task;
  if (open?.registryId !== task.registryId)
    open = { registryId: task.registryId, loader: createLoader(read, task.registriesKept) };
  let sentAt = Number.NEGATIVE_INFINITY;
  const progress = (note: Json) => {
    const isStep = typeof note === "number";
    Atomics.store(task.step, 0, isStep ? note : -1);
    if (isStep && performance.now() - sentAt < MILLISECONDS_BETWEEN_STEPS) return;
    sentAt = performance.now();
    task.port.postMessage({ progress: note } satisfies WorkerNote);
  };
  try {
    return await performJob(task.request, { loader: open.loader, progress }, SERVER_JOBS);
  } finally {
    task.port.close();
    current = undefined;
  }
}
