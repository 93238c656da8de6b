import { resolve } from "fast-uri";

/** Stands for the registry's address where none is configured. `.invalid` never resolves (RFC 6761). */
export const PLACEHOLDER_ORIGIN = "https://schemadex.invalid";

/** Percent-decodes once. Text that is no valid encoding, such as `100%`, stands for itself. */
export function decodeOnce(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function splitFragment(reference: string): [address: string, fragment: string] {
  const hash = reference.indexOf("#");
  return hash < 0 ? [reference, ""] : [reference.slice(0, hash), reference.slice(hash + 1)];
}

export function isAbsoluteUri(address: string): boolean {
  return /^[a-z][a-z\d+.-]*:/i.test(address);
}

export function resolveUri(base: string, address: string): string {
  try {
    return resolve(base, address);
  } catch {
    // A malformed address names nothing, but it still has to show in the finding.
    return address;
  }
}

/** Equal for URIs that differ only in percent-encoding or in how an accent is composed. */
export function uriKey(uri: string): string {
  return decodeOnce(uri).normalize();
}
