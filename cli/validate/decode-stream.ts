import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";

const LONGEST_BOM = 3;

/** The Encoding Standard's "decode", for a stream: UTF-8, unless a byte order mark says UTF-16. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoderFor = (start: Uint8Array) => new TextDecoder(getBOMEncoding(start) ?? "utf-8");
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let held = Buffer.alloc(0);
  for await (const chunk of chunks) {
    // A pipe may bring the mark a byte at a time.
    held = Buffer.concat([held, chunk]);
    if (!decoder && held.length < LONGEST_BOM) continue;
    decoder ??= decoderFor(held);
    yield decoder.decode(held, { stream: true });
    held = Buffer.alloc(0);
  }
  yield (decoder ?? decoderFor(held)).decode(held);
}
