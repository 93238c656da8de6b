import { siteAddress } from "../../addresses";

export function startWorker(name: "editor" | "json" | "yaml"): Worker {
  return new Worker(siteAddress(`/generated/monaco-${name}-worker.js`), { type: "module" });
}
