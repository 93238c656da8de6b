import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { SchemaDocument } from "@/core/registry/document";
import { nodeAt } from "@/core/registry/node";
import { positionOf } from "@/core/registry/positions";
import { type Registry, registryOf } from "@/core/registry/registry";
import { SCHEMA_EXTENSION } from "@/core/registry/source-file";
import { formatTarget, lastSegment, targetReadings } from "@/core/registry/target";
import { nearest } from "@/core/suggest";
import { describeUnreadable } from "@/i18n/reading";
import { isInside } from "@/server/folder/inside";
import { openFolder } from "@/server/folder/read-folder";
import { isFile, openSchemaFile } from "@/server/folder/schema-file";
import { documentAt } from "@/server/locate";
import { UserError } from "@/server/user-error";
import { DEFAULT_DIRECTORY } from "../options";
import type { ValidateFlags } from "./printer";

/** Files that name their own schema need no folder, so the default one may be absent. */
export function lacksFolder({ schemas, schema }: Pick<ValidateFlags, "schemas" | "schema">): boolean {
  return schema === undefined && schemas === DEFAULT_DIRECTORY && !existsSync(schemas);
}

/** The registry and the target that `--schemas` and `--schema` name. */
export function openSchemas({ schemas, schema }: ValidateFlags): { registry: Registry; target?: string } {
  if (schema === undefined) return lacksFolder({ schemas }) ? { registry: registryOf([]) } : openFolder(schemas);
  const readings = targetReadings(schema);
  const file = readings.find(({ path }) => isFile(path));
  if (file) {
    // A file in the folder is read with the folder's configuration.
    const folder = isInside(resolve(file.path), resolve(schemas)) ? openFolder(schemas).registry : undefined;
    const listed = folder?.documents.find(({ source }) => resolve(join(schemas, source.name)) === resolve(file.path));
    const { registry, document } =
      folder && listed ? { registry: folder, document: listed } : openSchemaFile(file.path);
    if (document) return { registry, target: targetIn(document, file.pointer) };
  }
  if (!existsSync(schemas))
    throw new UserError(`${schema} is not a file, and there is no folder ${schemas} to find it in.`);
  const { registry } = openFolder(schemas);
  for (const { path, pointer } of readings) {
    const document = documentAt(registry, path);
    if (document) return { registry, target: targetIn(document, pointer) };
  }
  const wanted = readings.at(-1)?.path ?? schema;
  const data = registry.passedOver.find(({ name }) => name.replace(SCHEMA_EXTENSION, "") === wanted);
  if (data)
    throw new UserError(
      `${data.name} is not clearly a schema, so it was passed over. A \`$schema\` marks it as a schema.`,
    );
  const meant = meantTarget(registry, wanted);
  throw new UserError(`${schema} is not a file, nor a schema in ${schemas}.${meant ? ` Did you mean ${meant}?` : ""}`);
}

function targetIn(document: SchemaDocument, pointer: string): string {
  const { source, path } = document;
  if (source.problem) throw new UserError(describeUnreadable({ ...source, ...positionOf(source, "") }, "en"));
  if (!nodeAt(document, pointer)) throw new UserError(`${source.name} has no schema at the JSON Pointer ${pointer}.`);
  return formatTarget(path, pointer);
}

/** The path that it nearly is, else the last schema or definition with that name. */
function meantTarget(registry: Registry, name: string): string | undefined {
  const { documents } = registry;
  const named = documents.flatMap((document) => [
    ...(lastSegment(document.path).replace(/\.schema$/, "") === name ? [document.path] : []),
    ...[...registry.definitions(document).values()].flatMap((each) =>
      each.name === name ? formatTarget(document.path, each.pointer) : [],
    ),
  ]);
  return (
    named.at(-1) ??
    nearest(
      name,
      documents.map(({ path }) => path),
    )
  );
}
