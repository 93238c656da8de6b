import type { Json } from "../json/value";
import { verdictOf } from "../validate/verdict";
import { Illustrator, ownExamples } from "./illustrator";
import { Search } from "./search";
import { formulaOf } from "./translate";
import { type Subject, unitOf } from "./witness";

const STEPS = 500_000;
const OPTIONS = { formats: "all" } as const;

/** An instance that shows a reader what the schema is for. The validator has accepted it, with formats asserted. */
export function exampleOf(subject: Subject): { value: Json } | null {
  const unit = unitOf(subject, OPTIONS);
  function* candidates(): Generator<Json> {
    yield* ownExamples(unit);
    const least = new Search(STEPS).find([formulaOf(unit)]);
    if (least.status !== "found") return;
    const fuller = new Illustrator(new Search(STEPS)).illustrate(unit, least.value);
    yield* [fuller, least.value];
  }
  for (const value of candidates()) if (verdictOf(unit, value)) return { value };
  return null;
}
