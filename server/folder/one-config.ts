import { join, posix } from "node:path";
import * as z from "zod";
import type { Collection } from "@/core/registry/config";
import { PLACEHOLDER_ORIGIN, resolveUri } from "@/core/registry/uri";
import type { FileSource } from "../sources/source";
import { UserError } from "../user-error";
import { type Config, folderName } from "./config";
import { dialect, webAddress } from "./config-schema";
import { nameFrom } from "./inside";
import { readSettings } from "./settings-file";

const ONE_FILE = "one.json";

const entry = z.looseObject({
  title: z.string().optional(),
  description: z.string().optional(),
  email: z.string().optional(),
  path: z.string().optional(),
  include: z.string().optional(),
  baseUri: z.string().optional(),
  defaultDialect: dialect.optional(),
  ignore: z.array(z.string()).optional(),
  resolve: z.record(z.string(), z.string()).optional(),
  get contents() {
    return z.record(z.string(), entry).optional();
  },
});
const html = z.looseObject({ name: z.string().optional() });
const oneSchema = z.looseObject({
  url: webAddress.optional(),
  extends: z.array(z.string()).optional(),
  html: z.union([html, z.boolean()]).optional(),
  contents: z.record(z.string(), entry).optional(),
});

/** The configuration of a folder that was made for Sourcemeta One. */
export function readOneConfig(source: FileSource): Config | undefined {
  const one = readSettings(source, ONE_FILE, oneSchema);
  if (!one) return undefined;
  const collections = new Map<string, Collection>();
  const ignore = [ONE_FILE];
  const unhonoured: string[] = [];
  const noteOthers = (value: object, { shape }: z.ZodObject, at: string) => {
    for (const key of Object.keys(value))
      if (key !== "$schema" && !Object.hasOwn(shape, key)) unhonoured.push(at + key);
  };
  const inFolder = (path: string, file: string, at: string) => {
    const name = nameFrom(source, file, path);
    if (name !== undefined) return name;
    throw new UserError(`${join(source.label, file)}: \`${at}\` leads outside the folder, where nothing is read.`);
  };
  /** Reads a file that the last of `chain` names, or the one called `usual` in the directory that it names. */
  const readPart = <Part>(
    path: string,
    usual: string,
    schema: z.ZodType<Part>,
    chain: readonly string[],
    at: string,
  ) => {
    const from = chain.at(-1) ?? ONE_FILE;
    const named = inFolder(path, from, at);
    const file = source.look(named)?.type === "file" ? named : posix.join(named, usual);
    const part = chain.includes(file) ? undefined : readSettings(source, file, schema);
    if (!part) throw new UserError(`${join(source.label, from)}: \`${at}\` leads to no file, or in a circle.`);
    ignore.push(literalGlob(file));
    return [part, [...chain, file]] as const;
  };
  const visitFile = (config: z.infer<typeof oneSchema>, chain: readonly string[]) => {
    for (const path of config.extends ?? []) {
      // One's own collections hold none of this folder's files.
      if (path.startsWith("@")) unhonoured.push(`extends.${path}`);
      else visitFile(...readPart(path, ONE_FILE, oneSchema, chain, "extends"));
    }
    visit(config.contents, "", "", chain);
  };
  const visit = (
    contents: z.infer<typeof oneSchema>["contents"],
    parent: string,
    parentAt: string,
    outer: readonly string[],
  ) => {
    for (const [segment, written] of Object.entries(contents ?? {})) {
      const [folder, at] = [folderName(`${parent}/${segment}`), `${parentAt}contents.${segment}.`];
      const [each, chain] =
        written.include === undefined
          ? [written, outer]
          : readPart(written.include, "jsonschema.json", entry, outer, `${at}include`);
      const file = chain.at(-1) ?? ONE_FILE;
      // An included manifest without a path describes its own directory.
      const path = each.path ?? (each === written || each.contents ? undefined : ".");
      const meant = (uri: string) =>
        resolveUri(`${one.url ?? PLACEHOLDER_ORIGIN}/`.replace(/\/+$/, "/"), uri.replace(/^\/(?!\/)/, ""));
      noteOthers(each, entry, at);
      collections.set(folder, {
        title: each.title,
        description: each.description,
        contact: each.email,
        baseUri: each.baseUri,
        defaultDialect: each.defaultDialect,
        directory: path === undefined ? undefined : inFolder(path, file, `${at}path`),
        resolve:
          each.resolve && Object.fromEntries(Object.entries(each.resolve).map(([from, to]) => [from, meant(to)])),
      });
      for (const path of each.ignore ?? []) ignore.push(literalGlob(inFolder(path, file, `${at}ignore`) || "."));
      visit(each.contents, folder, at, chain);
    }
  };
  noteOthers(one, oneSchema, "");
  if (typeof one.html === "object") noteOthers(one.html, html, "html.");
  else if (one.html === false) unhonoured.push("html");
  visitFile(one, [ONE_FILE]);
  return {
    url: one.url,
    name: typeof one.html === "object" ? one.html.name : undefined,
    collections,
    ignore,
    isFromOne: true,
    unhonoured,
  };
}

function literalGlob(path: string): string {
  return path.replace(/[()[\]{}*?!+@|]/g, "\\$&");
}
