import type { MessagePort } from "node:worker_threads";
import type { JobRequest } from "@/core/jobs/jobs";
import type { Json } from "@/core/json/value";

export interface Task {
  readonly request: JobRequest;
  /** Differs for each registry, so that a worker knows when to drop what it has read. */
  readonly registryId: number;
  readonly registriesKept: number | undefined;
  /** A data file's name and JSON text. */
  readonly enclosed: readonly [name: string, text: string | undefined] | undefined;
  readonly port: MessagePort;
  /** In shared memory: the last progress if that was a number, else -1. It can be read while the worker is stuck. */
  readonly step: Int32Array;
}

/** A log has a step for each message, and the main thread would be kept busy if it heard of each. */
export const MILLISECONDS_BETWEEN_STEPS = 50;

/** What a worker sends over its task's port. A read is answered with the data file's JSON text, on `reply`. */
export type WorkerNote = { readonly progress: Json } | { readonly read: string; readonly reply: MessagePort };
