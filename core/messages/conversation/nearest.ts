import { closest, distance } from "fastest-levenshtein";

/** The name that `name` is likely a misspelling of. */
export function nearest(name: string, names: readonly string[]): string | undefined {
  const plain = (text: string) =>
    text
      .slice(0, 200)
      .toLowerCase()
      .replace(/[^a-z\d]/g, "");
  const best = closest(plain(name), names.map(plain));
  if (best !== undefined && distance(plain(name), best) <= Math.max(2, best.length / 4)) {
    return names.find((each) => plain(each) === best);
  }
  return names.find((each) => each.endsWith(`/${name}`));
}
