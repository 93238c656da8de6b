// Chooses the figures of core/messages/identify/weights.ts. It never sees the half that identifying is measured on.
import type { Json } from "@/core/json/value";
import type { Outcome } from "@/core/messages/check/outcome";
import { createValidator, type Validator } from "@/core/messages/check/validator";
import { openIndex } from "@/core/messages/identify/look-up";
import { WEIGHTS } from "@/core/messages/identify/weights";
import { placesOf, questionsIn, schemaStoreLoader } from "@/testing/identifying";

const LADDER = [0.1, 0.2, 0.4, 0.7, 1, 1.5, 2, 3, 4, 6, 9];
const STEPS = [-1, 1, -2, 2];
const ROUNDS = 2;

/** No weight changes a verdict, so each is reached once. */
function remembering({ open, check }: Validator): Validator {
  const outcomes = new Map<Json, Map<string | undefined, Promise<Outcome>>>();
  return {
    open,
    check(schema, message) {
      const known = outcomes.get(message) ?? new Map<string | undefined, Promise<Outcome>>();
      const outcome = known.get(schema.target) ?? check(schema, message);
      outcomes.set(message, known.set(schema.target, outcome));
      return outcome;
    },
  };
}

const loader = schemaStoreLoader();
const [questions, validator, index] = [
  questionsIn("tuning"),
  remembering(createValidator(loader, {})),
  openIndex(loader),
];

/** The mean reciprocal rank. */
async function scoreOf(weights: Record<string, number>): Promise<number> {
  Object.assign(WEIGHTS, weights);
  const places = await placesOf(questions, validator, index);
  return places.reduce((sum, place) => sum + 1 / place, 0) / places.length;
}

// Every weight starts at 1, and moves along the ladder only for a gain.
let weights = Object.fromEntries(Object.keys(WEIGHTS).map((name) => [name, 1]));
let best = await scoreOf(weights);
console.log(`${questions.length} documents; with every weight at 1: ${best.toFixed(4)}`);
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, weight] of Object.entries(weights)) {
    for (const value of STEPS.flatMap((step) => LADDER[LADDER.indexOf(weight) + step] ?? [])) {
      const trial = { ...weights, [name]: value };
      const score = await scoreOf(trial);
      if (score > best + 1e-9) [weights, best] = [trial, score];
    }
  }
  console.log(best.toFixed(4), JSON.stringify(weights));
}
