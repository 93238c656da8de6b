import * as monaco from "monaco-editor/editor";
import { jsonDefaults } from "monaco-editor/languages/features/json/register";
import { configureMonacoYaml } from "monaco-yaml";
import type { CompletionSchema } from "../state/completion-schemas";
import { startWorker } from "./start-worker";

// Monaco's own validation is wrong on 2020-12: it only completes and explains.
jsonDefaults.setModeConfiguration({ completionItems: true, hovers: true, tokens: true, foldingRanges: true });
const SETTINGS = { validate: false, enableSchemaRequest: false };
jsonDefaults.setDiagnosticsOptions(SETTINGS);

/** monaco-yaml starts its worker as Monaco did before 0.53: by a label, and not with a worker of its own. */
function createWebWorker<Api extends object>({ createData }: { createData?: unknown }) {
  const worker = startWorker("yaml");
  // The first message only wakes it.
  for (const message of [null, createData]) worker.postMessage(message);
  return monaco.editor.createWebWorker<Api>({ worker });
}
const yaml = configureMonacoYaml(
  { ...monaco, editor: { ...monaco.editor, createWebWorker } },
  { ...SETTINGS, format: { enable: false }, hoverSchemaSource: false },
);

/** Makes the first of these schemas the source of completion and hover in the model with that name. */
export function completeFrom(model: string, all: readonly CompletionSchema[]): void {
  const schemas = all.map((each, index) => ({ ...each, fileMatch: index === 0 ? [model] : [] }));
  jsonDefaults.setDiagnosticsOptions({ ...SETTINGS, schemas });
  yaml.update({ schemas });
}
