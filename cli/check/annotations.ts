import { writeJson } from "@/core/json/write";
import { wordsFor } from "@/i18n/locales";
import { printable } from "../terminal";
import { type Format, findingsToPrint } from "./results";
import { totals } from "./text";

const COMMANDS = { error: "error", warning: "warning", hint: "notice" } as const;

const data = (text: string) => printable(text).replaceAll("%", "%25");
const property = (text: string) => data(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

/** GitHub Actions' workflow commands, which put each finding beside its line in a pull request. */
export const asAnnotations: Format = (results, directory, options) => {
  const text = wordsFor(options.locale).health;
  const lines = findingsToPrint(results, directory, options).map((finding) => {
    const { rule, severity, file, line, column, message, why, fix, example } = finding;
    const title = `${text.rules[rule].title} (${rule})`;
    const shown = example === undefined ? [] : [`${text.example}: ${writeJson(example)}`];
    const body = [message, ...shown, `${why} ${fix}`].map(data).join("%0A");
    return `::${COMMANDS[severity]} file=${property(file)},line=${line},col=${column},title=${property(title)}::${body}`;
  });
  return [...lines, ...totals(results, options)];
};
