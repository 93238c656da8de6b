import { loader } from "@monaco-editor/react";
import type { Locale } from "@/i18n/locales";
import { siteAddress } from "../../addresses";
import { loadWords } from "../../browser/words";

export type MonacoBundle = typeof import("../monaco/monaco");

let loading: Promise<MonacoBundle> | undefined;

export function loadMonaco(locale: Locale): Promise<MonacoBundle> {
  loading ??= load(locale);
  return loading;
}

async function load(locale: Locale): Promise<MonacoBundle> {
  const words = await loadWords(locale, "monaco");
  // Monaco reads its words from here as it loads.
  Object.assign(globalThis, {
    _VSCODE_NLS_MESSAGES: Object.fromEntries(words.monaco.map(([number, , text]) => [number, text])),
  });
  const styles = new Promise((onload, onerror) => {
    const href = siteAddress("/generated/monaco.css");
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
  const script: Promise<MonacoBundle> = import(/* turbopackIgnore: true */ siteAddress("/generated/monaco.js"));
  const [bundle] = await Promise.all([script, styles]);
  loader.config({ monaco: bundle.monaco });
  return bundle;
}
