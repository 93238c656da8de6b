import { decode, type Excerpt, slice } from "./excerpt";
import { matchAt } from "./piece";
import { closingQuote } from "./value-end";

const CONTROL = new Map(Object.entries({ b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" }));
const ENTITIES = new Map(Object.entries({ "&quot;": '"', "&#39;": "'", "&lt;": "<", "&gt;": ">", "&amp;": "&" }));
const second = (pair: string) => pair.charAt(1);
const escaping = (special: RegExp, mark: string) => (text: string) => text.replace(special, `${mark}$&`);

/** As in the strings of JSON, Python and bash's `$'…'`. `quote` is the one around the text. */
export function unbackslash(content: Excerpt, quote: '"' | "'"): Excerpt {
  const escapes = /(?:\\x[\da-f]{2}){1,999}|\\u[\da-f]{4}|\\./gi;
  return decode(content, escapes, readBackslash, (text) => {
    const written = JSON.stringify(text).slice(1, -1);
    return quote === '"' ? written : written.replace(/\\.|'/g, (it) => (it === "'" ? "\\'" : it.replace('\\"', '"')));
  });
}

function readBackslash(sequence: string): string {
  if (sequence.length === 2) return CONTROL.get(second(sequence)) ?? second(sequence);
  const codes = sequence.split(/\\./).slice(1);
  const numbers = codes.map((code) => Number.parseInt(code, 16));
  return /x/i.test(sequence) ? new TextDecoder().decode(Uint8Array.from(numbers)) : String.fromCharCode(...numbers);
}

/** What stands between a POSIX shell's single quotes. */
export function inShellSingles(content: Excerpt): Excerpt {
  const encode = (text: string) => text.replaceAll("'", "'\\''");
  return decode(content, /'\\''|'"'"'/g, () => "'", encode);
}

export function inShellDoubles(content: Excerpt): Excerpt {
  return decode(content, /\\["\\$`]/g, second, escaping(/["\\$`]/g, "\\"));
}

/** How a message's first quote is written tells how all of it was escaped. */
const STYLES: readonly (readonly [
  firstQuote: RegExp,
  read: (rest: Excerpt) => Excerpt,
  end?: (rest: string) => number,
])[] = [
  // A string in JSON, Go or C. It ends at the first bare quote.
  [/(?:\s|\\+[nrt])*\\+"/y, (rest) => unbackslash(rest, '"'), stringEnd],
  // CSV and cmd
  [/\s*""[\w$]/y, (rest) => decode(rest, /""/g, second, escaping(/"/g, '"'))],
  // PowerShell
  [/\s*`"/y, (rest) => decode(rest, /`./g, second, escaping(/["`$]/g, "`"))],
  // A browser's "Copy as cURL (cmd)"
  [/\s*\^\\\^"/y, (rest) => decode(rest, /\^./g, second, escaping(/[^\w\s.,:/-]/g, "^"))],
  [/\s*&quot;/y, (rest) => decode(rest, /&(?:quot|#39|lt|gt|amp);/g, (name) => ENTITIES.get(name) ?? name, toHtml)],
];

function stringEnd(rest: string): number {
  const last = closingQuote(rest, 0, '"');
  return rest[last] === '"' ? last : last + 1;
}

function toHtml(text: string): string {
  return text.replace(/["<>&]/g, (sign) => [...ENTITIES].find((entity) => entity[1] === sign)?.[0] ?? sign);
}

/** Takes one layer of escapes off a text that opens with an escaped message. `length` is how much of it was escaped. */
export function unescaped(rest: Excerpt): { excerpt: Excerpt; length: number } | undefined {
  const opening = matchAt(/(?:\^?\[(?:\s|\\n)*)?\^?\{/y, rest.text, 0)?.[0];
  const style = opening && STYLES.find(([firstQuote]) => matchAt(firstQuote, rest.text, opening.length));
  if (!style) return undefined;
  const [, read, end] = style;
  const length = end?.(rest.text) ?? rest.text.length;
  return { excerpt: read(slice(rest, 0, length)), length };
}
