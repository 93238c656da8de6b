import { appendPointer, isPointer, pointerTokens, step, valueAt } from "../../json/pointer";
import { isObject, type Json } from "../../json/value";
import { entryOf } from "../../memoized";
import type { SchemaDocument } from "../../registry/document";
import type { Reference } from "../../registry/link";
import { nodeAt } from "../../registry/node";
import type { Resource } from "../../registry/outline";
import type { Registry } from "../../registry/registry";
import { decodeOnce, isAbsoluteUri, PLACEHOLDER_ORIGIN, splitFragment } from "../../registry/uri";
import { nearest } from "../../suggest";
import type { FindingCause } from "../finding";
import { nearbyAddress } from "../nearby-address";
import type { RegistryRule } from "../rule";

/** A suggestion compares names, so a file with thousands of broken references gets them only for the first. */
const MOST_SUGGESTIONS = 50;

export const brokenReference: RegistryRule = function* (registry, document) {
  const causes = new Map<Reference["to"], FindingCause>();
  for (const reference of registry.referencesFrom(document)) {
    const { to, keyword, pointer, ignored } = reference;
    if (to.node || (ignored && keyword !== "$ref")) continue;
    const cause = entryOf(causes, to, () => causeOf(registry, reference, causes.size < MOST_SUGGESTIONS));
    yield { ...cause, at: `${pointer}/${keyword}` };
  }
};

function causeOf(
  registry: Registry,
  { document, pointer, text: reference, to }: Reference,
  suggests: boolean,
): FindingCause {
  const from = nodeAt(document, pointer) ?? { document, resource: document.outline.root };
  const [address, encoded] = splitFragment(reference);
  const resolving = (...guesses: (string | undefined)[]) =>
    guesses.find((guess) => guess !== undefined && registry.resolve(from, guess).node);

  if (!to.document) {
    if (isAbsoluteUri(address) && !address.startsWith(PLACEHOLDER_ORIGIN) && !address.startsWith("file:")) {
      return { code: "outside-registry", reference, uri: to.uri };
    }
    const near = suggests ? nearbyAddress(registry, document, address) : undefined;
    const local = [`#${address}`, `#/${address}`, `#/$defs/${address}`, `#/definitions/${address}`];
    const suggestion = resolving(...local, near && near + reference.slice(address.length));
    return { code: "no-document", reference, suggestion };
  }
  if (to.document.source.problem) return { code: "unreadable-target", reference, file: to.document.source.name };

  const fragment = decodeOnce(encoded);
  const resource = registry.resolve(from, address).node?.resource ?? to.document.outline.root;
  if (!fragment.startsWith("/")) {
    const anchor = suggests ? nearest(fragment, resource.anchors.keys()) : undefined;
    const guesses = [`/${fragment}`, `/$defs/${fragment}`, `/definitions/${fragment}`, anchor];
    const suggestion = resolving(...guesses.map((guess) => guess && `${address}#${guess}`));
    return { code: "no-anchor", reference, suggestion };
  }
  if (valueAt(to.document.source.value, resource.pointer + fragment) !== undefined) {
    return { code: "no-schema-there", reference };
  }
  if (!address && resource.pointer && nodeAt(document, fragment)) {
    return { code: "other-base", reference, identifier: resource.uri };
  }
  const guesses = suggests && isPointer(fragment) ? pointerGuesses(registry, to.document, resource, fragment) : [];
  return { code: "no-pointer", reference, suggestion: resolving(...guesses.map((guess) => `${address}#${guess}`)) };
}

/** The pointer with each misspelt token mended, and those of the definitions that have its last name. */
function pointerGuesses(registry: Registry, document: SchemaDocument, resource: Resource, pointer: string): string[] {
  const tokens = pointerTokens(pointer);
  let value: Json | undefined = valueAt(document.source.value, resource.pointer);
  const mended = tokens.map((token) => {
    const name = isObject(value) && !Object.hasOwn(value, token) ? nearest(token, Object.keys(value)) : token;
    value = step(value, name ?? token);
    return name ?? token;
  });
  const namesakes = [...registry.definitions(document).values()].filter(({ name }) => name === tokens.at(-1));
  return [...namesakes.map((each) => each.pointer.slice(resource.pointer.length)), appendPointer("", ...mended)];
}
