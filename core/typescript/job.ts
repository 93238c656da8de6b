import type { Json } from "../json/value";
import type { JobContext } from "../library/job";

export async function typesJob(_input: { target: string }, _context: JobContext): Promise<{ value: Json } | null> {
  return null;
}
