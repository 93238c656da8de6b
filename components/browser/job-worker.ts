import { type JobRequest, performJob } from "@/core/jobs/jobs";
import type { Json } from "@/core/json/value";
import { createLoader } from "@/core/loader/loader";
import { readData } from "./read-data";

/** The clock stands still from `reading` to `read`: a slow network is not a slow message. */
export type WorkerMessage<Output = unknown> =
  | { readonly progress: Json }
  | { readonly clock: "reading" | "read" }
  | { readonly output: Output }
  | { readonly failure: string };

const send = (message: WorkerMessage) => postMessage(message);

globalThis.schemadexBasePath = location.pathname.replace(/\/generated\/[^/]+$/, "");

const loader = createLoader(<Data>(name: string) => {
  send({ clock: "reading" });
  return readData<Data>(name).finally(() => send({ clock: "read" }));
});

addEventListener("message", ({ data }: MessageEvent<JobRequest>) => {
  performJob(data, { loader, progress: (note) => send({ progress: note }) }).then(
    (output) => send({ output }),
    (error) => send({ failure: String(error) }),
  );
});
