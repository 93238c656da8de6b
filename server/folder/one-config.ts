import { join, relative, resolve, sep } from "node:path";
import * as z from "zod";
import type { Collection } from "@/core/registry/config";
import { PLACEHOLDER_ORIGIN, resolveUri } from "@/core/registry/uri";
import { UserError } from "../user-error";
import { type Config, folderName } from "./config";
import { dialect, webAddress } from "./config-schema";
import { isInside } from "./inside";
import { readSettings } from "./settings-file";

const ONE_FILE = "one.json";

const entry = z.looseObject({
  title: z.string().optional(),
  description: z.string().optional(),
  email: z.string().optional(),
  path: z.string().optional(),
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
  html: z.union([html, z.boolean()]).optional(),
  contents: z.record(z.string(), entry).optional(),
});

/** The configuration of a folder that was made for Sourcemeta One. */
export function readOneConfig(directory: string): Config | undefined {
  const one = readSettings(directory, ONE_FILE, oneSchema);
  if (!one) return undefined;
  const collections = new Map<string, Collection>();
  const ignore = [ONE_FILE];
  const unhonoured: string[] = [];
  const noteOthers = (value: object, { shape }: z.ZodObject, at: string) => {
    for (const key of Object.keys(value))
      if (key !== "$schema" && !Object.hasOwn(shape, key)) unhonoured.push(at + key);
  };
  const inFolder = (path: string, at: string) => {
    if (isInside(resolve(directory, path), resolve(directory))) {
      return relative(directory, resolve(directory, path)).replaceAll(sep, "/");
    }
    throw new UserError(`${join(directory, ONE_FILE)}: \`${at}\` leads outside the folder, where nothing is read.`);
  };
  const visit = (contents: z.infer<typeof oneSchema>["contents"], parent: string, parentAt: string) => {
    for (const [segment, each] of Object.entries(contents ?? {})) {
      const [folder, at] = [folderName(`${parent}/${segment}`), `${parentAt}contents.${segment}.`];
      const meant = (uri: string) =>
        resolveUri(`${one.url ?? PLACEHOLDER_ORIGIN}/`.replace(/\/+$/, "/"), uri.replace(/^\/(?!\/)/, ""));
      noteOthers(each, entry, at);
      collections.set(folder, {
        title: each.title,
        description: each.description,
        contact: each.email,
        baseUri: each.baseUri,
        defaultDialect: each.defaultDialect,
        directory: each.path === undefined ? undefined : inFolder(each.path, `${at}path`),
        resolve:
          each.resolve && Object.fromEntries(Object.entries(each.resolve).map(([from, to]) => [from, meant(to)])),
      });
      for (const path of each.ignore ?? []) ignore.push(literalGlob(inFolder(path, `${at}ignore`) || "."));
      visit(each.contents, folder, at);
    }
  };
  noteOthers(one, oneSchema, "");
  if (typeof one.html === "object") noteOthers(one.html, html, "html.");
  else if (one.html === false) unhonoured.push("html");
  visit(one.contents, "", "");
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
