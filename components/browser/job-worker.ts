import type { Json } from "@/core/json/value";
import { type JobRequest, performJob } from "@/core/library/jobs";
import { createLibrary } from "@/core/library/library";
import { readData } from "./read-data";

/** The clock stands still from `reading` to `read`: a slow network is not a slow message. */
export type WorkerMessage<Output = unknown> =
  | { readonly beat: Json }
  | { readonly clock: "reading" | "read" }
  | { readonly output: Output }
  | { readonly failure: string };

const send = (message: WorkerMessage) => postMessage(message);

globalThis.schemadexBasePath = location.pathname.replace(/\/generated\/[^/]+$/, "");

const library = createLibrary(<Data>(name: string) => {
  send({ clock: "reading" });
  return readData<Data>(name).finally(() => send({ clock: "read" }));
});

addEventListener("message", ({ data }: MessageEvent<JobRequest>) => {
  performJob(data, { library, beat: (note) => send({ beat: note }) }).then(
    (output) => send({ output }),
    (error) => send({ failure: String(error) }),
  );
});
