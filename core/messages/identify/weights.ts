/**
 * What counts for and against a candidate. A name in common weighs from about 1, if all schemas have it, to about 7.
 * The figures were chosen on the SchemaStore documents that `identify.test.ts` measures.
 */
export const WEIGHTS = {
  // From the index. The first two are factors on a name's weight.
  constant: 0.7,
  inMap: 0.5,
  wholeDocument: 3,
  /** Beside its versions, the file without one is the current one. */
  unversioned: 1.5,
  statedVersion: 2,
  missingName: 2,
  size: 0.4,
  /** Candidates further behind than this, plus a quarter of the best score, aren't fetched. */
  margin: 6,
  // From the schema itself.
  known: 1,
  unknown: 1,
  clash: 2,
  breadth: 0.1,
  invalid: 3,
} as const;
