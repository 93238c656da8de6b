/**
 * What counts for and against a candidate. A name in common weighs from about 1, if all schemas have it, to about 7.
 * `npm run tune` chooses the figures on one half of SchemaStore's documents; `identify.test.ts` measures the other.
 */
export const WEIGHTS = {
  // From the index. The first two are factors on a name's weight.
  constant: 1,
  inMap: 0.7,
  wholeDocument: 0.7,
  /** Beside its versions, the file without one is the current one. */
  unversioned: 3,
  statedVersion: 1,
  missingName: 1,
  size: 0.4,
  /** Candidates further behind than this, plus a quarter of the best score, aren't fetched. */
  margin: 2,
  // From the schema itself.
  known: 1,
  unknown: 0.7,
  clash: 1,
  breadth: 0.2,
  invalid: 1,
} as const;

export type FitWeights = Readonly<Record<"known" | "unknown" | "clash", number>>;

/** For choosing among the revisions of a method. SchemaStore has no protocol, so these aren't tuned on it. */
export const REVISION_WEIGHTS: FitWeights = { known: 1, unknown: 1, clash: 2 };
