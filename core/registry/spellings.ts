import { targetReadings } from "./target";

/** A file name, identifier or address, with the path that it stands for and the pointer of an embedded resource. */
export type Alias = readonly [name: string, path: string, within?: string];

/** One way to read a target as people write it. */
export interface Spelling {
  readonly path: string;
  /** A JSON Pointer, or the name of an anchor or a definition. */
  readonly fragment: string;
  /** The pointer of the embedded resource from which the fragment counts. */
  readonly within?: string;
}

/** As `targetReadings`, and with a name after the `#`. */
export function splitTarget(text: string): Spelling[] {
  const named = [...text.matchAll(/#(?=[^/])/g)].map(({ index }) => ({
    path: text.slice(0, index),
    fragment: text.slice(index + 1),
  }));
  return [...targetReadings(text).map(({ path, pointer }) => ({ path, fragment: pointer })), ...named];
}

/** An alias has a scheme or a schema's extension. Any other target is found without reading the list of them. */
export function mayBeAlias(text: string): boolean {
  return /^[a-z][a-z\d+.-]*:|\.(?:jsonc?|ya?ml)(?:#|$)/i.test(text);
}

/** Every way to read a target, likeliest first, with a path in the place of an alias. */
export function spellingsOf(text: string, aliases: readonly Alias[]): Spelling[] {
  return splitTarget(text).map(({ path: written, fragment }) => {
    const name = written.normalize();
    const [, path = name, within] = aliases.find(([alias]) => alias === name) ?? [];
    return { path, fragment, within };
  });
}
