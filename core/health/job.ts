import type { JobContext } from "../library/job";
import { LIMITS } from "../limits";
import type { RuleName } from "./catalog";
import { DOCUMENT_RULES } from "./document-rules";
import type { RuleHit } from "./finding";
import { readingTime, type Step, tooSlow } from "./rules/time-limit";
import { spotsOf } from "./spots";

export interface HealthInput {
  readonly path: string;
  /** The rules that are turned off. */
  readonly off: readonly RuleName[];
  /** If present, each step is traced, and each of these rules stops just short of its step. */
  readonly stops: readonly Step[] | undefined;
}

/** Beats are costly, so a run that is not traced gives only a sign of life this often. */
const BEAT_MILLISECONDS = 100;

class Stopped extends Error {}

export async function healthJob({ path, off, stops }: HealthInput, { library, beat }: JobContext): Promise<RuleHit[]> {
  const registry = await library.registryFor(path);
  const document = registry?.document(path);
  if (!registry || !document) return [];
  const spots = spotsOf(registry, document);
  const milliseconds = LIMITS.messageMilliseconds + readingTime(registry, document);
  const hits: RuleHit[] = [];
  let lastBeat = Date.now();
  for (const [rule, check] of DOCUMENT_RULES.filter(([name]) => !off.includes(name))) {
    const stop = stops?.find((step) => step.rule === rule);
    const deadline = Date.now() + milliseconds;
    let count = 0;
    const evaluating = (at: string) => {
      const isLate = Date.now() > deadline;
      if (isLate) hits.push(tooSlow({ rule, at }, milliseconds));
      if (isLate || count === stop?.count) throw new Stopped();
      const step: Step = { rule, count: count++, at };
      if (!stops && Date.now() - lastBeat < BEAT_MILLISECONDS) return;
      lastBeat = Date.now();
      beat(step);
    };
    try {
      evaluating("");
      for (const hit of check({ registry, document, spots, evaluating })) hits.push({ ...hit, rule });
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
  }
  return hits;
}
