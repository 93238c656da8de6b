import { isObject } from "../json/value";
import { collectionsOf, type RegistryConfig } from "./config";
import { looksLikeSchema } from "./recognise";
import { SCHEMA_EXTENSION, type SourceFile } from "./source-file";
import { encodePath, PLACEHOLDER_ORIGIN } from "./uri";

/** A file with its place in the registry: all that linking needs to know of the folder and its configuration. */
export interface Entry {
  readonly path: string;
  readonly source: SourceFile;
  readonly translation: SourceFile | undefined;
  /** The addresses of the file, extension included. The first is its base URI where it has no `$id`. */
  readonly addresses: readonly string[];
  readonly defaultDialect: string | undefined;
  /** False for data, which joins the registry only if a schema refers to it. */
  readonly isSchema: boolean;
}

const TRANSLATION = /\.i18n\.(?:ya?ml|jsonc?)$/i;

/** The address of a file as its neighbours in the folder see it. */
export function folderAddress(name: string): string {
  return `${PLACEHOLDER_ORIGIN}/schemas/${encodePath(name)}`;
}

/** A schema may itself be about translations, and be named for that. */
export function isTranslation({ name, value }: SourceFile): boolean {
  return TRANSLATION.test(name) && !(isObject(value) && Object.keys(value).length > 0 && looksLikeSchema(value));
}

/** Gives each file its path, its addresses and its translations. */
export function placeFiles(files: readonly SourceFile[], config: RegistryConfig): Entry[] {
  const translations = new Map(files.filter(isTranslation).map((file) => [file.name.replace(TRANSLATION, ""), file]));
  const candidates = files
    .filter((file) => !isTranslation(file))
    .map((source) => ({ source, isSchema: source.value === undefined || looksLikeSchema(source.value) }))
    // Schemas choose first, so that data never takes a path from one.
    .sort((a, b) => Number(b.isSchema) - Number(a.isSchema) || (a.source.name < b.source.name ? -1 : 1));
  const taken = new Set<string>();
  return candidates.map(({ source, isSchema }) => {
    const stem = source.name.replace(SCHEMA_EXTENSION, "");
    const path = freePath(stem.normalize(), source.name.normalize(), taken);
    const collections = collectionsOf(config, source.name);
    return {
      path,
      source,
      isSchema,
      translation: translations.get(source.name) ?? translations.get(stem),
      addresses: addressesOf(source.name, config),
      defaultDialect: collections.find(([, each]) => each.defaultDialect)?.[1].defaultDialect ?? config.defaultDialect,
    };
  });
}

function freePath(stem: string, name: string, taken: Set<string>): string {
  let path = taken.has(stem) || /(?:^|\/)\.{0,2}$/.test(stem) ? name : stem;
  while (taken.has(path)) path += "~";
  taken.add(path);
  return path;
}

function addressesOf(name: string, config: RegistryConfig): string[] {
  const under = (base: string, relative: string) => `${base.replace(/\/$/, "")}/${encodePath(relative)}`;
  const inCollections = collectionsOf(config, name).flatMap(([folder, { baseUri }]) =>
    baseUri ? [under(baseUri, name.slice(folder ? folder.length + 1 : 0))] : [],
  );
  return [...inCollections, ...(config.url ? [under(config.url, `schemas/${name}`)] : []), folderAddress(name)];
}
