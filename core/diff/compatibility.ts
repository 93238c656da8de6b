import type { Doubt } from "../examples/outcome";
import { Search } from "../examples/search";
import { findInstance, type Subject, unitOf } from "../examples/witness";
import type { Json } from "../json/value";
import { onlyDeclared } from "./declared";

/** Whether one schema accepts all that another does. */
export type Side =
  | { readonly verdict: "compatible" }
  | {
      readonly verdict: "breaking";
      /** The validator has confirmed that the one schema accepts it and the other doesn't. */
      readonly example: Json;
      /** Every break that was found needs a property that the accepting schema never declared. */
      readonly mild: boolean;
    }
  | { readonly verdict: "unknown"; readonly reason: Doubt };

export interface Compatibility {
  /** The new schema accepts all that the old one did. */
  readonly backward: Side;
  /** The old schema accepts all that the new one does. */
  readonly forward: Side;
}

const STEPS = 1_000_000;

export async function compareSchemas(old: Subject, updated: Subject): Promise<Compatibility> {
  return { backward: await sideOf(old, updated), forward: await sideOf(updated, old) };
}

async function sideOf(accepting: Subject, other: Subject): Promise<Side> {
  const question = { accept: [accepting], reject: [other], steps: STEPS };
  const first = await findInstance(question);
  if (first.status === "none") return { verdict: "compatible" };
  if (first.status === "unknown") return { verdict: "unknown", reason: first.reason };

  const declared = onlyDeclared(await unitOf(accepting));
  const isHard = new Search(STEPS).satisfies(declared, first.value);
  const hard = isHard ? first : await findInstance({ ...question, within: declared });
  return {
    verdict: "breaking",
    example: (hard.status === "found" ? hard : first).value,
    mild: hard.status !== "found",
  };
}
