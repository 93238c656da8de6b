import { encodePath, flatRoute } from "@/core/addresses";
import type { Definition } from "@/core/registry/definitions";
import { lastSegment } from "@/core/registry/target";

/** A text to copy, around a route of the site, which only the browser may know how to make absolute. */
export interface Snippet {
  readonly kind: "vscode" | "yaml" | "validate" | "download" | "openapi";
  readonly before: string;
  readonly route: string;
  readonly after: string;
}

export interface SnippetSubject {
  readonly path: string;
  readonly definition: Definition | undefined;
  readonly fileMatch: readonly string[] | undefined;
  readonly isStatic: boolean;
}

/** Users' names only go in as JSON strings, or percent-encoded in the address. */
export function snippetsFor({ path, definition, fileMatch, isStatic }: SnippetSubject): Snippet[] {
  const route = flatRoute(path, definition?.slug);
  const name = definition?.slug ?? lastSegment(path);
  const globs = JSON.stringify(fileMatch ?? [`*.${name.replace(/[^\p{L}\p{N}._-]+/gu, "-")}.json`]);
  const query = definition ? `?pointer=${encodePath(definition.pointer.toWellFormed())}` : "";
  const curl: Snippet = isStatic
    ? { kind: "download", before: "curl -fsSL '", route: `/schemas/${encodePath(path)}.json`, after: "'" }
    : {
        kind: "validate",
        before: "curl --data-binary @message.json '",
        route: `/api/v1/validate/${encodePath(path)}${query}`,
        after: "'",
      };
  return [
    { kind: "vscode", before: `"json.schemas": [{ "fileMatch": ${globs}, "url": "`, route, after: '" }]' },
    { kind: "yaml", before: "# yaml-language-server: $schema=", route, after: "" },
    curl,
    { kind: "openapi", before: '$ref: "', route, after: '"' },
  ];
}
