import { inShellDoubles, inShellSingles, unbackslash, unescaped } from "./escapes";
import { type Excerpt, slice, trim } from "./excerpt";
import { readJson } from "./json";
import { matchAt, type ReadPieces } from "./piece";
import { nextValueStart } from "./value-start";

const COMMAND =
  /(?:[^\r\n{]{0,80}?[$%>#] ?|[ \t]*)curl(?:\.exe)?(?=\s)(?:'[^']*'|"(?:[^"\\]|\\[\s\S])*"|[\\`^]\r?\n(?!curl)|\\.|[^\r\n])*/y;
const BODY =
  /\s(?:-[a-zA-Z]*d|--data(?:-raw|-binary|-ascii)?|--json)[\s=\\]*(\$'(?:[^'\\]|\\[\s\S])*'|'(?:[^']|'\\''|'"'"')*'(?!\\'|"')|"(?:[^"\\]|\\[\s\S])*"(?<!`")(?!"))/d;
/** Arguments that may hold JSON, or look like it, and are not sent as the body. */
const NO_BODY = /\s(?:-[Hwb]|--header|--write-out|--cookie|jq(?: -[\w-]+)*)[\s=]*(?:'[^']*'|"(?:[^"\\]|\\.)*")/g;
/** The patterns above recurse per character. A longer command is read as a log line. */
const LONGEST = 500_000;

/** Reads the body out of a curl command. Shell parsers give no positions, so the three kinds of quotes are read here. */
export function readCurl(outer: Excerpt, start: number): ReadPieces | undefined {
  const command = matchAt(COMMAND, outer.text.slice(start, start + LONGEST), 0)?.[0];
  const [from, to] = (command && BODY.exec(command)?.indices?.[1]) || [];
  if (!command || from === undefined || to === undefined) return undefined;
  const body = trim(unquote(slice(outer, start + from, start + to)));
  if (!/^[[{]/.test(body.text)) return undefined;
  // With a second message in it, the command is read as any other line.
  const rest = `${command.slice(0, from)} ${command.slice(to)}`.replace(NO_BODY, "");
  if (nextValueStart(rest, 0, rest.length) !== undefined) return undefined;
  // Windows PowerShell needs backslashes inside single quotes too.
  return { pieces: [readJson(unescaped(body)?.excerpt ?? body, "curl")], end: start + command.length };
}

function unquote(word: Excerpt): Excerpt {
  const content = slice(word, word.text.startsWith("$") ? 2 : 1, word.text.length - 1);
  if (word.text.startsWith('"')) return inShellDoubles(content);
  return word.text.startsWith("$") ? unbackslash(content, "'") : inShellSingles(content);
}
