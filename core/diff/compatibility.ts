import { memoized } from "../memoized";
import type { SchemaDocument } from "../registry/document";
import { documentClosure } from "../registry/extract";
import type { Registry } from "../registry/registry";
import type { ValidateOptions } from "../schema/options";
import { Search } from "../solver/search";
import { answers, findInstance, readSubject, type Subject } from "../solver/witness";
import { type CompatibilityVerdict, type Direction, GRADES, gradeOf } from "./comparison";
import { onlyDeclared } from "./declared";

type Formats = ValidateOptions["formats"];

const STEPS = 1_000_000;

/** Backward: the new schema accepts all that the old one did. Forward: the old accepts all that the new one does. */
export function compareSchemas(old: Subject, updated: Subject): Record<Direction, CompatibilityVerdict> {
  return { backward: sideOf(old, updated), forward: sideOf(updated, old) };
}

/**
 * Whether a dialect asserts formats is only a default, which validators let their users set. So a difference with
 * formats on always counts. Where the versions have different defaults, those don't: formats are on or off for both.
 */
function sideOf(accepting: Subject, other: Subject): CompatibilityVerdict {
  const defaults = new Set([accepting, other].flatMap(({ registry, node }) => formatDefaults(node.document, registry)));
  const readings: Formats[] =
    defaults.size > 1 ? ["all", "none"] : defaults.has(false) ? [undefined, "all"] : [undefined];
  let worst: CompatibilityVerdict = { verdict: "compatible" };
  for (const formats of readings) {
    const side = sideWith(formats, accepting, other);
    if (GRADES.indexOf(gradeOf(side)) < GRADES.indexOf(gradeOf(worst))) worst = side;
    if (gradeOf(worst) === "breaking") break;
  }
  return worst;
}

/** Whether formats are asserted by default, in those of a document and all that it refers to that may have one. */
const formatDefaults = memoized((document: SchemaDocument, registry: Registry) => {
  const resources = documentClosure(registry, document)
    .filter(({ source }) => source.text.includes("format"))
    .flatMap(({ outline }) => [...outline.resources.values()]);
  return [...new Set(resources.map(({ dialect }) => dialect.assertsFormats))];
});

function sideWith(formats: Formats, accepting: Subject, other: Subject): CompatibilityVerdict {
  const question = { accept: [accepting], reject: [other], steps: STEPS, formats };
  const first = findInstance(question);
  if (first.status === "none") return { verdict: "compatible" };
  if (first.status === "unknown") return { verdict: "unknown", reason: first.reason };

  const declared = onlyDeclared(readSubject(accepting, { formats }));
  const isHard = new Search(STEPS).satisfies(declared, first.value);
  const hard = isHard ? first : findInstance({ ...question, within: declared });
  // A mild break passes, so it must not stand in for an ordinary one that could not be ruled out.
  if (hard.status === "unknown") return { verdict: "unknown", reason: hard.reason, mild: true };
  const example = (hard.status === "found" ? hard : first).value;
  const needsSetting = formats && !answers(example, { ...question, formats: undefined });
  return { verdict: "breaking", example, mild: hard.status === "none", ...(needsSetting && { formats }) };
}
