import { isPointer } from "../json/pointer";
import type { Registry } from "../registry/registry";
import { targetOf } from "../registry/target";
import { decodeOnce, resolveUri, splitFragment } from "../registry/uri";
import { RECURSIVE_ANCHOR } from "../schema/restate";
import type { BundlePosition, CopiedReference } from "./copier";

/**
 * Makes a copied reference lead to the copy of its target. The bundling rules leave references as they are, and so
 * does this wherever that holds. It doesn't for one that names a file by anything but its identifier.
 */
export function redirect(
  registry: Registry,
  reference: CopiedReference,
  spots: ReadonlyMap<string, BundlePosition>,
): void {
  const { node, text, holder, keyword, resource } = reference;
  const { uri, node: target } = registry.resolve(node, text);
  const [address, fragment] = splitFragment(text);
  const spot = target && spots.get(targetOf(target));
  // What has no copy is missing, or is a meta-schema that validators have.
  const identifier = spot?.resource.identifier ?? target?.resource.uri ?? uri;
  if (!spot && (!address || (!target && !resource.identifier))) return;

  const names = (address ? resolveUri(resource.identifier, address) : resource.identifier) === identifier;
  const newAddress = names ? address : spot?.resource === resource ? "" : identifier;
  const newFragment = spot ? fragmentTo(spot, fragment) : fragment;
  if (newAddress !== address || newFragment !== fragment) {
    holder[keyword] = newFragment || !newAddress ? `${newAddress}#${newFragment}` : newAddress;
  }
  const wasRecursive = keyword === "$dynamicRef" && !node.resource.dialect.keywords.has(keyword);
  if (wasRecursive && target?.resource.dynamicAnchors.has("")) holder[keyword] = `${newAddress}#${RECURSIVE_ANCHOR}`;
}

function fragmentTo({ resource, pointer }: BundlePosition, written: string): string {
  const meant = decodeOnce(written);
  const inner = pointer.slice(resource.pointer.length);
  const holds = isPointer(meant) ? meant === inner : resource.anchors.has(meant);
  const isWellEncoded = meant !== written || !written.includes("%");
  return holds && isWellEncoded ? written : encodeURI(inner.toWellFormed()).replaceAll("#", "%23");
}
