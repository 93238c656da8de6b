import type { Json } from "../json/value";
import { verdictOf } from "../validate/verdict";
import { Illustrator, ownExamples } from "./illustrator";
import { Search } from "./search";
import { formulaOf } from "./translate";
import { readSubject, type Subject } from "./witness";

const STEPS = 500_000;
const OPTIONS = { formats: "all" } as const;

/** An instance that shows a reader what the schema is for. The validator has accepted it, with formats asserted. */
export function exampleOf(subject: Subject): { value: Json } | null {
  const schema = readSubject(subject, OPTIONS);
  function* candidates(): Generator<Json> {
    yield* ownExamples(schema);
    const least = new Search(STEPS).find([formulaOf(schema)]);
    if (least.status !== "found") return;
    const fuller = new Illustrator(new Search(STEPS)).illustrate(schema, least.value);
    yield* [fuller, least.value];
  }
  for (const value of candidates()) if (verdictOf(schema, value)) return { value };
  return null;
}
