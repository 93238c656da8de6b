import { valueAt } from "../../json/pointer";
import { type Json, jsonEqual, member } from "../../json/value";
import type { DocumentResource } from "../../registry/resolver";
import { formatTarget } from "../../registry/target";
import { PLACEHOLDER_ORIGIN } from "../../registry/uri";
import type { RegistryRule } from "../rule";

const NAMED = 3;
/** Enough to name a few, even where thousands of files were copied from one template. */
const COMPARED = 50;

export const duplicateId: RegistryRule = function* (registry, document) {
  for (const resource of document.outline.resources.values()) {
    const places = registry.resourcesAt(resource.uri);
    if (places.length < 2) continue;
    const own = { document, resource };
    const keyword = [resource.dialect.idKeyword, "$id", "id"].find((name) => member(schemaOf(own), name));
    const compared = places.slice(0, COMPARED);
    const rivals = compared.filter((other) => other.resource !== resource && isRival(own, other));
    if (!keyword || rivals.length === 0) continue;
    const items = rivals
      .slice(0, NAMED)
      .map((other) => formatTarget(other.document.source.name, other.resource.pointer));
    const others = { items, more: rivals.length - items.length + places.length - compared.length };
    const identifier = resource.uri.replace(`${PLACEHOLDER_ORIGIN}/schemas/`, "");
    yield { code: "shared-id", at: `${resource.pointer}/${keyword}`, identifier, others };
  }
};

/** A bundle holds copies of other files, and a folder may hold a copy of a standard meta-schema. */
function isRival(own: DocumentResource, other: DocumentResource): boolean {
  if (other.document.builtIn) return false;
  const isEmbedded = own.document !== other.document && (own.resource.pointer !== "" || other.resource.pointer !== "");
  return !(isEmbedded && jsonEqual(schemaOf(own), schemaOf(other)));
}

function schemaOf({ document, resource }: DocumentResource): Json | undefined {
  return valueAt(document.source.value, resource.pointer);
}
