import { flatRoute } from "@/core/addresses";
import { markdownSummary } from "@/core/markdown/render";
import { rootNode } from "@/core/registry/node";
import { formatTarget } from "@/core/registry/target";
import { annotation, documentTitle } from "@/core/schema/texts";
import type { Call } from "./route";
import { siteUrl } from "./site-url";

/** `/catalog.json`, in SchemaStore's format: every readable schema, and the definitions that have a `fileMatch`. */
export function editorCatalog(call: Call) {
  const { registry, config } = call.site;
  const schemas = registry.documents.flatMap((document) => {
    const { path } = document;
    const definitions = [...registry.definitions(document).values()];
    const matched = definitions.filter(({ pointer }) => config.fileMatch?.has(formatTarget(path, pointer)));
    return (rootNode(document) ? [undefined, ...matched] : []).map((definition) => {
      const target = formatTarget(path, definition?.pointer ?? "");
      const node = registry.node(target);
      const description = markdownSummary((node && annotation(node, "description", call.locale)) ?? "");
      return {
        // Editors tell entries apart by name, and versions of a schema share their title.
        name: target,
        description: description || (definition?.name ?? documentTitle(document, call.locale)),
        fileMatch: config.fileMatch?.get(target),
        url: siteUrl(call) + flatRoute(path, definition?.slug),
      };
    });
  });
  return { $schema: "https://www.schemastore.org/schema-catalog.json", version: 1, schemas };
}
