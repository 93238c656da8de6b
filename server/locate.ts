import type { Definition } from "@/core/registry/definitions";
import type { SchemaDocument } from "@/core/registry/document";
import type { Registry } from "@/core/registry/registry";
import { SCHEMA_EXTENSION } from "@/core/registry/source-file";

/** The document with this path, with this path and `.json`, or with this file name. */
export function documentAt(registry: Registry, name: string): SchemaDocument | undefined {
  const normal = name.normalize();
  const byStem = registry.document(normal.replace(SCHEMA_EXTENSION, ""));
  const fits = byStem && (normal === `${byStem.path}.json` || normal === byStem.source.name.normalize());
  return registry.document(normal) ?? (fits ? byStem : undefined);
}

/** What `{path}` or `{path}/-/{slug}` names, given as decoded segments. An unreadable file answers for any slug. */
export function locatePage(
  registry: Registry,
  segments: readonly string[],
): { document: SchemaDocument; definition: Definition | undefined } | undefined {
  const whole = registry.document(segments.join("/").normalize());
  if (whole) return { document: whole, definition: undefined };
  for (const [index, segment] of segments.entries()) {
    const document = segment === "-" ? registry.document(segments.slice(0, index).join("/").normalize()) : undefined;
    // A proxy may have decoded the slash in a name such as `km/h`.
    const slug = segments.slice(index + 1).join("/");
    const all = document ? [...registry.definitions(document).values()] : [];
    const definition = all.find((each) => each.slug === slug) ?? all.find((each) => each.name === slug);
    if (document && (definition || document.source.problem)) return { document, definition };
  }
  return undefined;
}
