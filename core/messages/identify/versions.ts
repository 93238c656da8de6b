import type { Json } from "../../json/value";
import { formatTarget } from "../../registry/target";
import type { Judge } from "../judge";
import type { VersionVerdict } from "../report";
import type { Index } from "./look-up";

const MOST_VERSIONS = 6;

/** Which versions of a schema accept a message: the nearest few, oldest first. */
export async function acceptingVersions(index: Index, judge: Judge, target: string, message: Json) {
  const { document, pointer = "" } = (await judge.open(target))?.node ?? {};
  if (!document) return undefined;
  const all = (await index.family(document.path))?.versions ?? [];
  const own = all.findIndex(({ path }) => path === document.path);
  const from = Math.max(0, Math.min(own - MOST_VERSIONS / 2, all.length - MOST_VERSIONS));
  // A later draft moves the definitions.
  const pointers = [
    pointer,
    ...["/$defs/", "/definitions/"].map((to) => pointer.replace(/^\/(?:\$defs|definitions)\//, () => to)),
  ];
  const verdicts: VersionVerdict[] = [];
  for (const { path, label } of all.slice(from, from + MOST_VERSIONS)) {
    const opened = await Promise.all(pointers.map((each) => judge.open(formatTarget(path, each))));
    const schema = opened.find(Boolean);
    if (schema?.target)
      verdicts.push({ label, target: schema.target, valid: (await judge.check(schema, message)).valid });
  }
  return verdicts.length > 1 ? verdicts : undefined;
}
