import { createHash } from "node:crypto";
import { readDataFile } from "@/core/jobs/data-files";
import { isObject, type Json } from "@/core/json/value";
import type { RegistryLoader } from "@/core/loader/loader";
import type { Validator } from "@/core/messages/check/validator";
import { identify } from "@/core/messages/identify/identify";
import type { SignatureIndex } from "@/core/messages/identify/look-up";
import { targetOf } from "@/core/registry/target";
import { sharedRegistry } from "./registries";
import { edited, schemaStoreSamples } from "./sample-documents";

type Half = "tuning" | "held-out";

interface Question {
  readonly message: Json;
  readonly answer: string;
}

/** Versions of a schema have much the same documents, so they go to the same half. */
function halfOf(schema: string): Half {
  const name = schema.replace(/[-.]v?\d.*$/, "");
  return createHash("sha256").update(name).digest().readUInt8() % 2 === 0 ? "tuning" : "held-out";
}

/** SchemaStore's valid documents that have three or more keys beside `$schema`, without that. */
export function questionsIn(half: Half): Question[] {
  return schemaStoreSamples("valid").flatMap(({ node, value }) => {
    const message = isObject(value) ? edited(value, "/$schema", undefined) : {};
    const answer = targetOf(node);
    return Object.keys(message ?? {}).length >= 3 && halfOf(answer) === half ? { message, answer } : [];
  });
}

export function schemaStoreLoader(): RegistryLoader {
  const store = sharedRegistry("corpus/schemastore/schemas");
  return { read: (name) => readDataFile(store, name), registryFor: async () => store };
}

/** The place of each right answer among the schemas offered: 1 for the first, infinite where it isn't among them. */
export async function placesOf(
  questions: readonly Question[],
  validator: Validator,
  index: SignatureIndex,
): Promise<number[]> {
  const places: number[] = [];
  for (const { message, answer } of questions) {
    const { target, runnersUp = [] } = await identify(validator, index, message);
    places.push([target, ...runnersUp].indexOf(answer) + 1 || Number.POSITIVE_INFINITY);
  }
  return places;
}
