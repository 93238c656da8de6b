import { encodePath } from "@/core/addresses";
import { linksOf } from "@/core/links/links";
import type { LinkDirection } from "@/core/links/owners";
import type { SchemaDocument } from "@/core/registry/document";
import { PLACEHOLDER_ORIGIN } from "@/core/registry/uri";
import { type Call, documentOf } from "../api/route";
import { siteUrl } from "../api/site-url";

/** Where this registry serves a schema: for a folder from One, where One did. */
export function schemaUrl(call: Call, { path, builtIn }: SchemaDocument): string {
  return builtIn ? path : `${siteUrl(call)}${call.site.config.isFromOne ? "" : "/schemas"}/${encodePath(path)}`;
}

export function oneLinks(call: Call, direction: LinkDirection, subject = documentOf(call)) {
  return [...linksOf(call.site.registry, { document: subject, pointer: "" }, direction)]
    .flatMap(({ references }) => references)
    .map(({ document, to, pointer, keyword }) => ({
      from: schemaUrl(call, document),
      to: to.document ? schemaUrl(call, to.document) : to.uri.replace(PLACEHOLDER_ORIGIN, () => siteUrl(call)),
      at: `${pointer}/${keyword}`,
    }));
}
