import type { Doubt } from "../examples/outcome";
import { Search } from "../examples/search";
import { answers, findInstance, type Subject, unitOf } from "../examples/witness";
import type { Json } from "../json/value";
import type { ValidateOptions } from "../validate/options";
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

/**
 * Whether a dialect asserts formats is only a default, which validators let their users set. So where two versions
 * differ in that, what counts is a difference that remains with formats on for both, or off for both.
 */
async function sideOf(accepting: Subject, other: Subject): Promise<Side> {
  const assertsFormats = ({ node }: Subject) => node.resource.dialect.assertsFormats;
  if (assertsFormats(accepting) === assertsFormats(other)) return sideWith(undefined, accepting, other);
  let isCompatible = true;
  for (const formats of ["all", "none"] as const) {
    const side = await sideWith(formats, accepting, other);
    // An example has to show its break as the playground reads it too.
    if (side.verdict === "breaking" && (await answers(side.example, { accept: [accepting], reject: [other] })))
      return side;
    isCompatible &&= side.verdict === "compatible";
  }
  return isCompatible ? { verdict: "compatible" } : sideWith(undefined, accepting, other);
}

async function sideWith(formats: ValidateOptions["formats"], accepting: Subject, other: Subject): Promise<Side> {
  const question = { accept: [accepting], reject: [other], steps: STEPS, formats };
  const first = await findInstance(question);
  if (first.status === "none") return { verdict: "compatible" };
  if (first.status === "unknown") return { verdict: "unknown", reason: first.reason };

  const declared = onlyDeclared(await unitOf(accepting, { formats }));
  const isHard = new Search(STEPS).satisfies(declared, first.value);
  const hard = isHard ? first : await findInstance({ ...question, within: declared });
  return {
    verdict: "breaking",
    example: (hard.status === "found" ? hard : first).value,
    mild: hard.status !== "found",
  };
}
