import type { Json } from "../json/value";
import type { RegistryLoader } from "./loader";

/** What a job gets from the worker that runs it. */
export interface JobContext {
  readonly loader: RegistryLoader;
  /** Restarts the time limit, and leaves a note that the caller gets if the worker then has to be ended. */
  progress(note: Json): void;
}

export type JobOutcome<Output> =
  | { readonly status: "done"; readonly output: Output }
  /** The worker was ended and replaced. `note` is that of the last progress. */
  | { readonly status: "timed-out"; readonly note: Json }
  /** The queue is full. */
  | { readonly status: "busy" };
