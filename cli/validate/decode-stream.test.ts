import { Readable } from "node:stream";
import { expect, it } from "vitest";
import { decodeStream } from "./decode-stream";

const TEXT = '{"name":"Zoë😀"}';
const little = Buffer.from(`\uFEFF${TEXT}`, "utf16le");

it.each([
  ["UTF-8", Buffer.from(TEXT), TEXT],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`), TEXT],
  ["UTF-16LE", little, TEXT],
  ["UTF-16BE", Buffer.from(little).swap16(), TEXT],
  ["a text shorter than a mark", Buffer.from("1"), "1"],
])("reads %s, also where it arrives a byte at a time", async (_, bytes, expected) => {
  for (const chunks of [[bytes], [...bytes].map((byte) => Buffer.of(byte))]) {
    let text = "";
    for await (const bit of decodeStream(Readable.from(chunks))) text += bit;
    expect(text).toBe(expected);
  }
});
