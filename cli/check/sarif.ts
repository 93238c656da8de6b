import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { encodePath } from "@/core/addresses";
import { RULE_NAMES, ruleFacts } from "@/core/health/catalog";
import { wordsFor } from "@/i18n/locales";
import { version } from "../../package.json";
import { jsonLines } from "../terminal";
import { type Format, findingsToPrint } from "./results";

const LEVELS = { error: "error", warning: "warning", hint: "note" } as const;

/** In a message, square brackets make a link and braces a placeholder (SARIF 2.1.0, 3.11.5 and 3.11.6). */
const plain = (text: string) => ({ text: text.replace(/[[\]\\]/g, "\\$&").replace(/[{}]/g, "$&$&") });

export const asSarif: Format = (results, directory, options) => {
  const rules = RULE_NAMES.map((id) => {
    const { title, why, fix } = wordsFor(options.locale).health.rules[id];
    return {
      id,
      shortDescription: { text: title },
      fullDescription: { text: why },
      help: { text: fix },
      defaultConfiguration: { level: LEVELS[ruleFacts(id).severity] },
    };
  });
  const found = findingsToPrint(results, directory, options).map((finding) => {
    const { rule, severity, message, file, line, column, pointer, example } = finding;
    const physicalLocation = {
      artifactLocation: { uri: isAbsolute(file) ? pathToFileURL(file).href : encodePath(file) },
      region: { startLine: line, startColumn: column },
    };
    return {
      ruleId: rule,
      ruleIndex: RULE_NAMES.indexOf(rule),
      level: LEVELS[severity],
      message: plain(message),
      locations: [{ physicalLocation }],
      properties: { pointer, example },
    };
  });
  const data = results.passedOver.filter(({ reason }) => reason === "data").map(({ name }) => name);
  const note = { level: "note", message: plain(wordsFor(options.locale).health.passedOverAsData(data.length, data)) };
  const invocation = { executionSuccessful: true, toolExecutionNotifications: data.length > 0 ? [note] : [] };
  const driver = { name: "Schemadex", version, language: options.locale, rules };
  const run = { tool: { driver }, columnKind: "utf16CodeUnits", results: found, invocations: [invocation] };
  const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
  return jsonLines(log);
};
