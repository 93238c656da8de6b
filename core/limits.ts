const MEGABYTE = 1024 * 1024;

/** The limits that the documentation promises. Past each comes a refusal that names it. */
export const LIMITS = {
  textBytes: 32 * MEGABYTE,
  requestBytes: 8 * MEGABYTE,
  depth: 512,
  messageMilliseconds: 10_000,
} as const;
