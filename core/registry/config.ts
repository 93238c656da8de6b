/** One text for every language, or a text per locale. */
export type LocalizedText = string | Readonly<Record<string, string>>;

export interface Collection {
  readonly title?: LocalizedText;
  readonly description?: LocalizedText;
  readonly owner?: string;
  readonly contact?: string;
  readonly baseUri?: string;
  readonly defaultDialect?: string;
  /** Where its files are, if not in the folder of its own name. */
  readonly directory?: string;
  /** From a URI that its schemas refer to, to the one that is meant. */
  readonly resolve?: Readonly<Record<string, string>>;
  /** From a JSON-RPC method to the target that its response, or the result in it, must match. */
  readonly responses?: Readonly<Record<string, string>>;
  /** From a health rule to the severity that it has here. */
  readonly rules?: Readonly<Record<string, "off" | "hint" | "warning" | "error">>;
}

/** The part of `schemadex.json` that decides what the registry holds. */
export interface RegistryConfig {
  readonly url?: string;
  readonly defaultDialect?: string;
  /** By file name: the addresses from which `add` copied it, the one that answered first. */
  readonly origins?: ReadonlyMap<string, readonly string[]>;
  /** By folder. The empty name stands for the whole registry. */
  readonly collections?: ReadonlyMap<string, Collection>;
}

export function localize(text: LocalizedText | undefined, locale: string): string | undefined {
  return typeof text === "object" ? (text[locale] ?? text.en ?? Object.values(text)[0]) : text;
}

/** The configured collections that hold `path`, or are it, nearest first. */
export function collectionsOf(config: RegistryConfig, path: string): [folder: string, collection: Collection][] {
  const found: [string, Collection][] = [];
  const segments = path.split("/");
  for (let length = segments.length; length >= 0; length--) {
    const folder = segments.slice(0, length).join("/");
    const collection = config.collections?.get(folder);
    if (collection) found.push([folder, collection]);
  }
  return found;
}
