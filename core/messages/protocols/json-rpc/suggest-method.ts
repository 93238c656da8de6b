import { nearest } from "../../../suggest";

const wordsOf = (method: string) =>
  (method.slice(0, 100).match(/[A-Z]?[a-z]+|[A-Z]+/g) ?? [])
    .map((word) => word.toLowerCase().replace(/s$/, ""))
    .sort()
    .join();

/** The method with the same words (`listTools`), with this as its end (`initialized`), or spelt nearly so. */
export function suggestMethod(written: string, known: readonly string[]): string | undefined {
  const words = wordsOf(written);
  const endings = [...new Set(known.filter((name) => name.endsWith(`/${written}`)))];
  const reworded = words ? known.find((name) => wordsOf(name) === words) : undefined;
  return reworded ?? (endings.length === 1 ? endings[0] : nearest(written, known));
}
