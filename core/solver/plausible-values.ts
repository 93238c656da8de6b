import type { Json } from "../json/value";
import { FORMATS } from "./formats";

const sample = (format: string) => FORMATS.get(format)?.samples[0] ?? "";

/** By the last word of a property's name. */
const BY_WORD: readonly (readonly [RegExp, Json])[] = [
  [/^(ur[li]|href|link|homepage|website|endpoint)s?$/, sample("uri")],
  [/^e?mails?$/, sample("email")],
  [/^(host|hostname|domain)s?$/, sample("hostname")],
  [/^(at|timestamp|datetime)$/, sample("date-time")],
  [/^(date|datum)$/, sample("date")],
  [/^versions?$/, "1.0.0"],
  [/^(path|file|filename)s?$/, "path/to/file"],
  [/^(dir|directory|folder)s?$/, "path/to/folder"],
  [/^(language|locale|lang)s?$/, "en"],
  [/^colou?rs?$/, "#336699"],
  [/^ports?$/, 8080],
];

/** What a property of this name is likely to hold, of the same type as `value`. */
export function plausibleValues(name: string, value: Json): Json[] {
  const word = /[A-Z]?[a-z]+$|[A-Z]+$/.exec(name.slice(-40))?.[0].toLowerCase() ?? "";
  return BY_WORD.filter(([words, likely]) => typeof likely === typeof value && words.test(word)).map(
    ([, likely]) => likely,
  );
}
