import type { Json } from "../../json/value";
import type { Library } from "../../library/library";
import { formatTarget } from "../../registry/target";
import { type Version, versionsInPath } from "../../registry/versions";
import type { Judge } from "../judge";
import type { VersionVerdict } from "../report";

const MOST_VERSIONS = 6;

/** Which versions of a schema accept a message: the nearest few, oldest first. */
export async function acceptingVersions(library: Library, judge: Judge, target: string, message: Json) {
  const { document, pointer = "" } = (await judge.open(target))?.node ?? {};
  if (!document || versionsInPath(document.path).length === 0) return undefined;
  const all = (await library.read<Version[]>(`identify/versions/${document.path}`)) ?? [];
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
