import { loader } from "@monaco-editor/react";
import type { Locale } from "@/i18n/locales";
import { monacoText } from "@/i18n/monaco";
import { siteAddress } from "../../addresses";

export type MonacoBundle = typeof import("../monaco/monaco");

let loading: Promise<MonacoBundle> | undefined;

export function loadMonaco(locale: Locale): Promise<MonacoBundle> {
  loading ??= load(locale);
  return loading;
}

async function load(locale: Locale): Promise<MonacoBundle> {
  // Monaco reads its words from here as it loads.
  Object.assign(globalThis, { _VSCODE_NLS_MESSAGES: monacoText(locale) });
  const styles = new Promise((onload, onerror) => {
    const href = siteAddress("/generated/monaco.css");
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
  const script: Promise<MonacoBundle> = import(/* turbopackIgnore: true */ siteAddress("/generated/monaco.js"));
  const [bundle] = await Promise.all([script, styles]);
  loader.config({ monaco: bundle.monaco });
  return bundle;
}
