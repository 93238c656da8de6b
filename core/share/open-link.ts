import { LIMITS } from "../limits";
import { type Shared, sharedFrom } from "./shared";

export type LinkProblem = "damaged" | "too-large" | "newer-version";

/** Reads a fragment, with its `#`. Undefined where it is not that of a share link. */
export async function openLink(fragment: string): Promise<Shared | LinkProblem | undefined> {
  const [prefix, version] = /^#v(\d+)\./.exec(fragment) ?? [];
  if (prefix === undefined) return undefined;
  if (version !== "1") return "newer-version";
  try {
    const binary = atob(fragment.slice(prefix.length).replaceAll("-", "+").replaceAll("_", "/"));
    const json = await inflate(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
    return json === undefined ? "too-large" : (sharedFrom(JSON.parse(json)) ?? "damaged");
  } catch {
    return "damaged";
  }
}

/** A piece of input grows a thousandfold at most, so small pieces keep a bomb from going off before it is seen. */
const PIECE_BYTES = 4096;

/** Undefined past the limit. Unlike fflate, the platform verifies the checksum, so that no altered text opens. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(offset, offset + PIECE_BYTES));
      offset += PIECE_BYTES;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > LIMITS.textBytes) return reader.cancel().then(() => undefined);
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text;
}
