import { distance } from "fastest-levenshtein";

/** Nobody misspells a longer text, and comparing two costs the product of their lengths. */
const LONGEST = 100;

/** Makes `user_id`, `user-id` and `UserID` the same as `userId`. */
const plain = (text: string) => text.toLowerCase().replace(/[\s_-]/g, "");

/** The number of typos between two words. Two swapped letters are one mistake. */
function typos(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  const at = a.split("").findIndex((letter, i) => letter !== b[i]);
  return a[at] === b[at + 1] && a[at + 1] === b[at] ? 1 : 2;
}

/** How far `written` is from `known`, if it could be a misspelling of it. */
function farness(written: string, known: string, sure: boolean): number | undefined {
  if (written === known) return 0;
  // Another number is another value, as in `v1` and `v2`.
  if (written.replace(/\d/g, "") === known.replace(/\d/g, "")) return undefined;
  const [shorter, longer] = written.length < known.length ? [written, known] : [known, written];
  const extra = longer.length - shorter.length;
  // A name without its namespace, as in `progress` for `example.org/progress`.
  if (!sure && longer.endsWith(`/${shorter}`)) return 1.5;
  // A word cut short, as in `warn` for `warning`.
  if (!sure && shorter.length >= 3 && extra > 1 && extra <= 4 && longer.startsWith(shorter)) return 2.5;
  const allowed = (sure ? [4, 12] : [3, 6, 12]).filter((length) => longer.length >= length).length;
  if (extra > allowed) return undefined;
  if (sure && areDifferentWords(written, known)) return undefined;
  const count = typos(written, known);
  return count <= allowed && !areOpposites(shorter, longer) ? count : undefined;
}

const NEGATIONS = ["un", "in", "im", "non", "not", "no", "dis", "de", "on"];
const OPPOSITES = [
  ["min", "max"],
  ["sync", "async"],
  ["asc", "desc"],
  ["upper", "lower"],
  ["north", "south"],
  ["east", "west"],
  ["in", "ex"],
  ["im", "ex"],
  ["in", "out"],
  ["in", "de"],
  ["en", "de"],
  ["en", "dis"],
] as const;

/** Such as `active` and `inactive`, or `include` and `exclude`: close in spelling, and surely not what was meant. */
function areOpposites(shorter: string, longer: string): boolean {
  return (
    NEGATIONS.some((negation) => negation + shorter === longer) ||
    OPPOSITES.some(([one, other]) => shorter.replace(one, other) === longer || longer.replace(one, other) === shorter)
  );
}

/** Such as `text` and `next`, or `minLength` and `maxLength`. */
function areDifferentWords(a: string, b: string): boolean {
  const edits = distance(a, b);
  return a.length === b.length && edits === typos(a, b) && (edits > 1 || a.length < 6);
}

/**
 * The known word that `written` is a misspelling of. Where `written` is not wrong in itself, ask to be `sure`:
 * that lets fewer words through.
 */
export function nearest(written: string, known: Iterable<string>, { sure = false } = {}): string | undefined {
  if (written.length > LONGEST) return undefined;
  const word = plain(written);
  let best: { candidate: string; far: number } | undefined;
  for (const candidate of known) {
    const far = candidate === written ? undefined : farness(word, plain(candidate), sure);
    if (far !== undefined && (!best || far < best.far)) best = { candidate, far };
  }
  return best?.candidate;
}
