import { stringMember } from "@/core/json/value";
import type { SchemaDocument } from "@/core/registry/document";
import { positionOf } from "@/core/registry/positions";
import { createRegistry, type Registry } from "@/core/registry/registry";
import type { SourceFile } from "@/core/registry/source-file";
import { isAbsoluteUri, resolveUri, splitFragment } from "@/core/registry/uri";
import { formatters } from "@/i18n/format";
import { wordsFor } from "@/i18n/locales";
import { describeUnreadable } from "@/i18n/reading";
import { readBytes } from "../folder/read-file";
import { UserError } from "../user-error";
import { download } from "./download";

export interface CollectOptions {
  readonly otherHosts: boolean;
  readonly maxFiles: number;
  /** For each file, in seconds. */
  readonly timeout: number;
}

export interface CopiedFile {
  /** The address that answered, then the others by which it is referred to. */
  readonly urls: [string, ...string[]];
  readonly bytes: Buffer;
  readonly source: SourceFile;
}

const TOTAL_BYTES = 256 * 1024 * 1024;

/** Downloads a schema, first in the result, and all that it references. It writes nothing. */
export async function collect(
  address: string,
  options: CollectOptions,
): Promise<{ copies: CopiedFile[]; left: string[] }> {
  const copies: CopiedFile[] = [];
  const hosts = new Set<string>();
  const mayVisit = ({ host }: URL) => options.otherHosts || copies.length === 0 || hosts.has(host);
  const copy = async (url: string): Promise<CopiedFile> => {
    const known = copies.find(({ urls }) => urls.includes(url));
    if (known) return known;
    if (copies.length >= options.maxFiles) {
      throw new UserError(
        `${address} needs more than the limit of ${options.maxFiles} files; raise it with --max-files.`,
      );
    }
    const { urls, bytes } = await download(url, options.timeout, mayVisit);
    if (copies.reduce((size, each) => size + each.bytes.length, bytes.length) > TOTAL_BYTES) {
      throw new UserError(`${address} needs more than the limit of ${formatters("en").bytes(TOTAL_BYTES)} in all.`);
    }
    const same = copies.find((each) => each.urls[0] === urls[0]);
    if (same) same.urls.push(...urls.slice(1));
    else copies.push({ urls: [...urls], bytes, source: readCopy(urls[0], bytes) });
    return same ?? copy(url);
  };

  const root = await copy(address);
  for (const url of root.urls) hosts.add(new URL(url).host);
  const [tried, left] = [new Set<string>(), new Set<string>()];
  for (let before = 0; before < copies.length; ) {
    before = copies.length;
    const origins = new Map(copies.map(({ source, urls }) => [source.name, urls]));
    const registry = createRegistry(
      copies.map(({ source }) => source),
      { origins },
    );
    if (registry.passedOver.some(({ name }) => name === root.source.name))
      throw new UserError(`${address} holds data, not a JSON Schema.`);
    for (const { uri, beside } of registry.documents.flatMap((document) => missing(registry, document))) {
      if (tried.has(uri)) continue;
      tried.add(uri);
      const [first, second] = [...new Set([uri, beside])].filter(
        (each) => /^https?:/.test(each) && URL.canParse(each) && mayVisit(new URL(each)),
      );
      if (first === undefined) left.add(uri);
      else {
        const { urls } = await copy(first).catch((error) => (second ? copy(second) : Promise.reject(error)));
        if (!urls.includes(uri)) urls.push(uri);
      }
    }
  }
  return { copies, left: [...left] };
}

/** What a document needs and the registry lacks. An `$id` may be out of date, so `beside` is next to the file itself. */
function missing(registry: Registry, document: SchemaDocument): { uri: string; beside: string }[] {
  const [own = ""] = document.addresses;
  const [meta] = splitFragment(stringMember(document.source.value, "$schema") ?? "");
  const references = registry
    .referencesFrom(document)
    .filter(({ to }) => !to.document)
    .map(({ to, text }) => ({ uri: to.uri, beside: resolveUri(own, splitFragment(text)[0]) }));
  const needsMeta = document.dialectFrom === "unknown" && isAbsoluteUri(meta) && !meta.includes("//json-schema.org/");
  return needsMeta ? [...references, { uri: meta, beside: meta }] : references;
}

function readCopy(url: string, bytes: Buffer): SourceFile {
  // Under a name that no relative reference reaches: only its addresses say what it is.
  const source = readBytes(encodeURIComponent(url), bytes);
  if (/^\s*</.test(source.text)) throw new UserError(`${url} is a web page; give the address of the raw schema file.`);
  if (!source.problem) return source;
  throw new UserError(describeUnreadable({ ...source, ...positionOf(source, ""), name: url }, wordsFor("en")));
}
