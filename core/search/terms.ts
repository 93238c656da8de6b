const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{N}+/gu;
const LONGEST_TERM = 60;

/** Without case, accents or punctuation: `client_info` and `ClientInfo` are one term. */
export function wholeTerm(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase()
    .slice(0, LONGEST_TERM);
}

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** The terms of a name's parts: `clientInfo` has `client` and `info`. */
export function partTerms(text: string): string[] {
  return (text.match(PART) ?? []).map(wholeTerm).filter(Boolean);
}
