import { collectionsOf } from "@/core/registry/config";
import type { Registry } from "@/core/registry/registry";
import { nearest } from "@/core/validate/suggest";
import type { Config } from "./config";

/** The settings that have no effect. They are no reason to refuse a folder: what they name may be yet to come. */
export function configRemarks(config: Config, registry: Registry): string[] {
  return [...unhonouredKeys(config), ...idleFileMatches(config, registry), ...idleCollections(config, registry)];
}

function unhonouredKeys({ unhonoured = [] }: Config): string[] {
  const keys = JSON.stringify(unhonoured).slice(1, -1);
  return keys ? [`These keys of one.json are not honoured: ${keys}.`] : [];
}

function idleFileMatches({ fileMatch }: Config, registry: Registry): string[] {
  return [...(fileMatch?.keys() ?? [])].flatMap((target) => {
    const node = registry.node(target);
    const hasPage = node && (!node.pointer || registry.definitions(node.document).has(node.pointer));
    return hasPage ? [] : `\`fileMatch\` names ${JSON.stringify(target)}, which is no schema or definition here.`;
  });
}

function idleCollections(config: Config, { documents }: Registry): string[] {
  if (config.isFromOne) return [];
  const used = new Set(documents.flatMap(({ path }) => collectionsOf(config, path).map(([folder]) => folder)));
  return [...config.collections.keys()].flatMap((key) => {
    if (!key || used.has(key)) return [];
    const meant = nearest(key, new Set(documents.flatMap(({ path }) => foldersAround(path))));
    const hint = meant ? ` Did you mean ${JSON.stringify(meant)}?` : "";
    return `\`collections\` names ${JSON.stringify(key)}, which is no folder with schemas here.${hint}`;
  });
}

function foldersAround(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
