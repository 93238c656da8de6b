/** A reason why a command can't run that its user can fix. It is printed as it is, with no stack. */
export class UserError extends Error {}

/** The `code` of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}
