/** Undefined where the work overflows the stack, which Firefox calls an `InternalError`. */
export function withinStack<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Error && (error.name === "RangeError" || error.name === "InternalError")) return undefined;
    throw error;
  }
}
