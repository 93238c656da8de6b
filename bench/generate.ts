import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const SYLLABLES = "ad ber cal den er fac gor hul in jas ker lo man nor op par ques ris tal ur ven wit zo".split(" ");
const PER_FOLDER = 100;

/** A pronounceable word for every number. */
export function word(number: number): string {
  const rest = Math.floor(number / SYLLABLES.length);
  return (SYLLABLES[number % SYLLABLES.length] ?? "") + (rest > 0 ? word(rest) : "");
}

export function generatedPath(index: number): string {
  return `${word(Math.floor(index / PER_FOLDER) + 600)}/${word(index + 600)}`;
}

/**
 * Writes schemas as a large organisation has them: a folder per team, references mostly within it, and a hundred
 * common types that everybody uses. Some names are frequent and most are rare. The same count gives the same files.
 */
export function generateSchemas(folder: string, count: number): void {
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const skewed = (size: number) => Math.floor(size * random() ** 3);
  const sentence = (length: number) => `${Array.from({ length }, () => word(30 + skewed(20_000))).join(" ")}.`;
  for (let index = 0; index < count; index++) {
    const inFolder = index % PER_FOLDER;
    const field = () => {
      const kind = random();
      if (index >= PER_FOLDER && kind < 0.15) return { $ref: `../${generatedPath(skewed(PER_FOLDER))}.json` };
      if (inFolder > 0 && kind < 0.28) return { $ref: `../${generatedPath(index - inFolder + skewed(inFolder))}.json` };
      return { type: kind < 0.8 ? "string" : "integer", description: sentence(6) };
    };
    const names = Array.from({ length: 4 + skewed(16) }, () => word(30 + skewed(count)));
    const schema = {
      $schema: "https://json-schema.org/draft/2020-12/schema",
      $id: `https://example.org/${generatedPath(index)}.json`,
      title: word(index + 600),
      description: sentence(12),
      type: "object",
      properties: Object.fromEntries(names.map((name) => [name, field()])),
      required: names.slice(0, 1),
    };
    const file = join(folder, `${generatedPath(index)}.json`);
    if (inFolder === 0) mkdirSync(dirname(file));
    writeFileSync(file, JSON.stringify(schema, null, 2));
  }
}
