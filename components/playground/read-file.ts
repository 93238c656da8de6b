import { LIMITS } from "@/core/limits";

export type FileProblem = "several" | "too-large" | "unreadable";

/** The text of the one file that was chosen or dropped. */
export async function readFile([file, ...others]: readonly File[]): Promise<{ text: string } | FileProblem> {
  if (!file) return "unreadable";
  if (others.length > 0) return "several";
  if (file.size > LIMITS.textBytes) return "too-large";
  try {
    const [{ legacyHookDecode }, bytes] = await Promise.all([
      import("@exodus/bytes/encoding-lite.js"),
      file.arrayBuffer(),
    ]);
    return { text: legacyHookDecode(new Uint8Array(bytes)) };
  } catch {
    return "unreadable";
  }
}
