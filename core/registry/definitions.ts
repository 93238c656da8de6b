import { parentPointer, pointerTokens } from "../json/pointer";

export interface Definition {
  readonly pointer: string;
  /** Its key in `$defs`, `definitions` or a holder of its kind. */
  readonly name: string;
  /** The last segment of its page's address: the name, unless another definition or a URL rule has taken that. */
  readonly slug: string;
}

/** By pointer, in source order. */
export type Definitions = ReadonlyMap<string, Definition>;

export function nameDefinitions(pointers: readonly string[]): Definitions {
  const taken = new Set<string>();
  const named = pointers.map((pointer) => {
    const tokens = pointerTokens(pointer);
    return { pointer, name: tokens.at(-1) ?? "", slug: "", depth: tokens.length };
  });
  for (const definition of named.toSorted((a, b) => a.depth - b.depth)) {
    const wanted = usableName(definition.name);
    definition.slug = wanted;
    for (let n = 2; taken.has(definition.slug); n++) definition.slug = `${wanted}~${n}`;
    taken.add(definition.slug);
  }
  return new Map(named.map(({ pointer, name, slug }) => [pointer, { pointer, name, slug }]));
}

/** Each segment must be a name that a static site's folder can have, and hosts hide those that start with a dot. */
function usableName(name: string): string {
  const segments = name.replace(/[\p{Cc}\p{Cs}\\]/gu, "_").split("/");
  const cut = (segment: string) =>
    encodeURIComponent(segment).length > 240 ? [...segment].slice(0, 50).join("") : segment;
  return segments
    .map((segment) => (/^(?:$|\.|index\.html$)/.test(segment) ? `~${cut(segment)}` : cut(segment)))
    .join("/");
}

/** The innermost definition that is or holds `pointer`; undefined where it belongs to the root. */
export function enclosingDefinition(definitions: Definitions, pointer: string): Definition | undefined {
  for (let at = pointer; at; at = parentPointer(at)) {
    const definition = definitions.get(at);
    if (definition) return definition;
  }
  return undefined;
}

/**
 * How many schemas to follow from one definition, in work that is done for all of a document's. Ten thousand
 * definitions in a chain would otherwise each walk far down it.
 */
export function reachOfEach(definitions: Definitions): number {
  return Math.max(16, Math.min(400, shareOfEach(definitions)));
}

/** Each definition's part of the schemas that such work may visit in one document. */
export function shareOfEach({ size }: Definitions): number {
  return Math.floor(300_000 / (size + 1));
}
