import type { Json } from "../../json/value";
import { formatTarget } from "../../registry/target";
import { combined, type Outcome, type TargetOutcome, VALID, warning } from "../check/outcome";
import type { Validator } from "../check/validator";
import { faultAt } from "../fault";
import type { VersionVerdict } from "../report";
import type { SignatureIndex } from "./look-up";

const MOST_VERSIONS = 6;

/** Which versions of a schema accept a message: the nearest few, oldest first. */
export async function acceptingVersions(index: SignatureIndex, validator: Validator, target: string, message: Json) {
  const { document, pointer = "" } = (await validator.open(target))?.node ?? {};
  if (!document) return undefined;
  const all = (await index.family(document.path))?.versions ?? [];
  const own = all.findIndex(({ path }) => path === document.path);
  const from = Math.max(0, Math.min(own - MOST_VERSIONS / 2, all.length - MOST_VERSIONS));
  const verdicts: VersionVerdict[] = [];
  for (const { path, label } of all.slice(from, from + MOST_VERSIONS)) {
    const schema = await counterpart(validator, path, pointer);
    if (schema?.target)
      verdicts.push({ label, target: schema.target, valid: (await validator.check(schema, message)).valid });
  }
  return verdicts.length > 1 ? verdicts : undefined;
}

async function counterpart(validator: Validator, path: string, pointer: string) {
  // A later draft moves the definitions.
  const moved = ["/$defs/", "/definitions/"].map((to) => pointer.replace(/^\/(?:\$defs|definitions)\//, () => to));
  for (const each of new Set([pointer, ...moved])) {
    const schema = await validator.open(formatTarget(path, each));
    if (schema) return schema;
  }
  return undefined;
}

/** A version, with the means to get its verdict. Undefined stands for a version that lacks the schema. */
interface VersionCheck {
  readonly label: string;
  verdict(): Promise<boolean | null | undefined>;
}

/** A warning where the newest version rejects a message that an older one accepts. It tries no more than it needs. */
export async function onlyOlderAccepts(newestFirst: readonly VersionCheck[]): Promise<Outcome> {
  let newest: string | undefined;
  for (const { label, verdict } of newestFirst) {
    const valid = await verdict();
    if (valid === undefined) continue;
    if (newest === undefined && valid !== false) break;
    if (newest !== undefined && valid) return warning(faultAt({ code: "older-version", accepting: label, newest }));
    newest ??= label;
  }
  return VALID;
}

/** For a message that names no version, and whose schema was therefore picked from among them. */
export async function warnIfOutdated(
  index: SignatureIndex,
  validator: Validator,
  found: TargetOutcome,
  message: Json,
): Promise<TargetOutcome> {
  const { document, pointer = "" } = (found.target !== undefined && (await validator.open(found.target))?.node) || {};
  const all = (document && (await index.family(document.path))?.versions) || [];
  const checks = all
    .filter(({ path }, place) => path === document?.path || place >= all.length - MOST_VERSIONS)
    .map(({ path, label }) => ({
      label,
      async verdict() {
        if (path === document?.path) return found.valid;
        const schema = await counterpart(validator, path, pointer);
        return schema && (await validator.check(schema, message)).valid;
      },
    }));
  return checks.length > 1 ? { ...found, ...combined(found, await onlyOlderAccepts(checks.reverse())) } : found;
}
