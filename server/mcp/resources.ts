import { ProtocolError, ProtocolErrorCode, ResourceNotFoundError, type Server } from "@modelcontextprotocol/server";
import { encodePath } from "@/core/addresses";
import { byteLength } from "@/core/json/measure";
import { decodeOnce } from "@/core/registry/uri";
import { documentTitle } from "@/core/schema/texts";
import { wordsFor } from "@/i18n/locales";
import { pageOfItems } from "../api/paging";
import { Refusal, type Scope } from "../api/route";
import { schemaText } from "../api/schema-file";
import { schemaAt } from "./targets";

/** Not the site's own URL, which a client may have no way to fetch, and which differs behind each proxy. */
const PREFIX = "schemadex:///";
const mimeType = "application/schema+json";
/** The protocol has no pages for a resource's content. */
const RESOURCE_BYTES = 1024 * 1024;

/** Set on the low-level server, because the SDK's own list of resources has no pages. */
export function serveResources(server: Server, scope: Scope): void {
  const { site, locale } = scope;
  server.registerCapabilities({ resources: { listChanged: false } });

  server.setRequestHandler("resources/list", ({ params }) => {
    const all = site.registry.documents
      .filter(({ source }) => !source.problem)
      .map((document) => {
        const { path } = document;
        return { uri: PREFIX + encodePath(path), name: path, title: documentTitle(document, locale), mimeType };
      });
    const { items, nextCursor } = refusing(() => pageOfItems(all, { cursor: params?.cursor, locale }));
    return { resources: items, nextCursor };
  });

  server.setRequestHandler("resources/templates/list", () => {
    const description = "A schema by its path, or a part of one by `#` and a JSON Pointer after that.";
    return { resourceTemplates: [{ uriTemplate: `${PREFIX}{+target}`, name: "schema", description, mimeType }] };
  });

  server.setRequestHandler("resources/read", ({ params: { uri } }) => {
    if (!uri.startsWith(PREFIX)) throw new ResourceNotFoundError(uri);
    const text = refusing(() => {
      const node = schemaAt(scope, decodeOnce(uri.slice(PREFIX.length)));
      const whole = schemaText(node);
      if (byteLength(whole) <= RESOURCE_BYTES) return whole;
      throw new Refusal(413, wordsFor(locale).api.resourceTooLarge(node.document.path, RESOURCE_BYTES));
    }, uri);
    return { contents: [{ uri, mimeType, text }] };
  });
}

function refusing<Answer>(answer: () => Answer, uri?: string): Answer {
  try {
    return answer();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (uri && error.status === 404) throw new ResourceNotFoundError(uri, error.message);
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, error.message);
  }
}
