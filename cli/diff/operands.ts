import { existsSync } from "node:fs";
import type { Operand } from "@/core/diff/compare";
import { extractOf } from "@/core/registry/extract";
import type { Registry } from "@/core/registry/registry";
import { formatTarget, targetReadings } from "@/core/registry/target";
import { changeWords } from "@/i18n/changes";
import { openFolder } from "@/server/folder/read-folder";
import { isFile, openSchemaFile } from "@/server/folder/schema-file";
import { UserError } from "@/server/user-error";
import { noticePassedOver } from "../left-out";
import type { DiffOptions } from "./options";
import { withOwnOutside } from "./outside";

interface Operands {
  /** The registry of the new version, on which the jobs run. */
  readonly registry: Registry;
  readonly old: Operand;
  readonly updated: Operand;
}

const WHOLE = "/";

const operand = (name: string, { documents }: Registry) => ({ name, paths: documents.map(({ path }) => path) });

/** What the command's two arguments name. */
export function openOperands(old: string, updated: string, { schemas, locale }: DiffOptions): Operands {
  if (schemas !== undefined) {
    const { registry } = openFolder(schemas);
    return { registry, old: operand(old, registry), updated: operand(updated, registry) };
  }
  const [was, is] = [openOnDisk(old), openOnDisk(updated)];
  if ((was.name === WHOLE) !== (is.name === WHOLE)) {
    const { unlike } = changeWords[locale];
    throw new UserError(was.name === WHOLE ? unlike(old, updated) : unlike(updated, old));
  }
  if (is.name === WHOLE) noticePassedOver(was.registry, is.registry);
  const extract = (path: string) => {
    const document = was.registry.document(path);
    const whole = document && extractOf(was.registry, document);
    return whole && was.name === WHOLE ? withOwnOutside(whole, was.registry, old, updated) : whole;
  };
  return {
    registry: is.registry,
    old: { ...operand(was.name, was.registry), extractOf: extract },
    updated: operand(is.name, is.registry),
  };
}

function openOnDisk(name: string): { registry: Registry; name: string } {
  const file = targetReadings(name).find(({ path }) => isFile(path));
  if (!file && existsSync(name)) return { registry: openFolder(name).registry, name: WHOLE };
  if (!file) throw new UserError(`${name} is not a file or a folder. To name a schema by its path, add --schemas DIR.`);
  const { registry, document } = openSchemaFile(file.path);
  if (!document) throw new UserError(`${file.path} is not a schema.`);
  return { registry, name: formatTarget(document.path, file.pointer) };
}
