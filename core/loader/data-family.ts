import type { Registry } from "../registry/registry";

/** A kind of data file: JSON that is derived from the registry, for browsers and workers to read. */
export interface DataFamily {
  /** The content of the file `name`, which is given without the family's prefix; undefined where there is none. */
  read(registry: Registry, name: string): unknown;
  /** The name of every file, for a static site. */
  names(registry: Registry, locales: readonly string[]): Iterable<string> | Promise<Iterable<string>>;
}
