import { hasType, isArray, isObject, isScalar, type Json } from "../../json/value";
import type { SchemaNode } from "../../registry/node";
import type { Registry } from "../../registry/registry";
import type { Schema } from "../../schema/schema";
import { readerOf } from "../../schema/schema-reader";
import { AS_MEANT, type Signature, signatureOf } from "./signature";

/** How much of a message a schema speaks of, at any depth. */
export interface Fit {
  /** Names that it declares, and values that it lists. */
  readonly known: number;
  /** Names that it doesn't declare. */
  readonly unknown: number;
  /** Values of another type or off its list, and required names that are missing. */
  readonly clashes: number;
  /** Grows with the names that it declares beside the message's: the lower, the more specific it is. */
  readonly breadth: number;
}

const MOST_VALUES = 400;
const MOST_SHAPES = 40;

/** Compares without evaluating, so it runs no pattern and compiles nothing. */
export function fitOf(registry: Registry, node: SchemaNode, message: Json): Fit {
  const fit = { known: 0, unknown: 0, clashes: 0, breadth: 0 };
  const queue: [Json, readonly Schema[]][] = [[message, [readerOf(registry, AS_MEANT).schema(node)]]];
  for (const [value, nodes] of queue) {
    const here = nodes.slice(0, MOST_SHAPES).map((schema) => signatureOf(schema, registry));
    const descend = (child: Json, below: readonly Schema[]) => {
      if (below.length > 0 && queue.length < MOST_VALUES) queue.push([child, below]);
    };
    if (here.every((shape) => clashes(shape, value))) fit.clashes++;
    else if (typeof value === "string" && here.some(({ constants }) => constants.has(value))) fit.known++;
    if (isArray(value)) {
      const items = here.flatMap((shape) => shape.items);
      for (const item of value.slice(0, 5)) descend(item, items);
    } else if (isObject(value)) {
      fit.breadth += Math.log1p(here.reduce((size, { properties }) => size + properties.size, 0));
      const others = here.flatMap((shape) => shape.others);
      for (const [name, item] of Object.entries(value).slice(0, MOST_VALUES)) {
        const declared = here.flatMap(({ properties }) => properties.get(name) ?? []);
        if (declared.length > 0) fit.known++;
        else if (others.length === 0 && here.some(({ properties }) => properties.size > 0)) fit.unknown++;
        descend(item, declared.length > 0 ? declared : others);
      }
    }
  }
  return fit;
}

function clashes({ types, constants, required, parts }: Signature, value: Json): boolean {
  if (types.length > 0 && !hasType(value, types)) return true;
  if (isObject(value)) return [...required].some((name) => !Object.hasOwn(value, name));
  // Among several branches, one may well take any value.
  return parts <= 2 && constants.values.length > 0 && isScalar(value) && value !== null && !constants.has(value);
}
