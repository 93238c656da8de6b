import { decode, type Excerpt, slice, trim } from "./excerpt";
import { readJson } from "./json";
import { matchAt, type Reading } from "./piece";

const COMMAND = /[ \t]*(?:[$%>] )?curl(?:\.exe)?(?=\s)(?:'[^']*'|"(?:[^"\\]|\\[\s\S])*"|[\\`^]\r?\n|\\.|[^\r\n])*/y;
const BODY =
  /\s(?:-[a-zA-Z]*d|--data(?:-raw|-binary|-ascii)?|--json)[\s=\\]*(\$'(?:[^'\\]|\\[\s\S])*'|'(?:[^']|'\\''|'"'"')*'(?!\\'|"')|"(?:[^"\\]|\\[\s\S])*")/d;
const CONTROL = new Map(Object.entries({ n: "\n", r: "\r", t: "\t" }));
/** The patterns above recurse per character. A longer command is read as a log line. */
const LONGEST = 500_000;

/** Reads the body out of a curl command. Shell parsers give no positions, so the three kinds of quotes are read here. */
export function readCurl(outer: Excerpt, start: number): Reading | undefined {
  const command = matchAt(COMMAND, outer.text.slice(start, start + LONGEST), 0)?.[0];
  const [from, to] = (command && BODY.exec(command)?.indices?.[1]) || [];
  if (!command || from === undefined || to === undefined) return undefined;
  const body = trim(unquote(slice(outer, start + from, start + to)));
  return /^[[{]/.test(body.text) ? { pieces: [readJson(body, "curl")], end: start + command.length } : undefined;
}

function unquote(word: Excerpt): Excerpt {
  const content = slice(word, word.text.startsWith("$") ? 2 : 1, word.text.length - 1);
  const escaping = (special: RegExp) => (text: string) => text.replace(special, "\\$&");
  if (word.text.startsWith('"')) return decode(content, /\\["\\$`]/g, (pair) => pair.charAt(1), escaping(/["\\$`]/g));
  if (word.text.startsWith("$")) return decode(content, /\\(?:u[\da-f]{4}|.)/gi, readEscape, escaping(/['\\]/g));
  return decode(
    content,
    /'\\''|'"'"'/g,
    () => "'",
    (text) => text.replaceAll("'", "'\\''"),
  );
}

function readEscape(sequence: string): string {
  if (sequence.length > 2) return String.fromCharCode(Number.parseInt(sequence.slice(2), 16));
  return CONTROL.get(sequence.charAt(1)) ?? sequence.charAt(1);
}
