import { LIMITS } from "@/core/limits";
import { formatters } from "@/i18n/format";
import { errorCode, UserError } from "../user-error";

export interface Download {
  /** The address that answered, then those that led to it. */
  readonly urls: readonly [string, ...string[]];
  readonly bytes: Buffer;
}

const MOST_REDIRECTS = 10;

/** Fetches one file within the limits. `mayVisit` is asked before each redirect is followed. */
export async function download(address: string, seconds: number, mayVisit: (url: URL) => boolean): Promise<Download> {
  const signal = AbortSignal.timeout(seconds * 1000);
  const earlier: string[] = [];
  try {
    for (let url = address; earlier.length <= MOST_REDIRECTS; ) {
      const headers = { accept: "application/schema+json, application/json, application/yaml, */*;q=0.1" };
      const response = await fetch(url, { headers, signal, redirect: "manual" });
      if (response.ok) return { urls: [url, ...earlier], bytes: await readBody(response, url) };
      await response.body?.cancel();
      const location = response.status < 400 && response.headers.get("location");
      if (!location) throw new UserError(`${url} answered with status ${response.status}.`);
      const next = new URL(location, url);
      if (!/^https?:$/.test(next.protocol))
        throw new UserError(`${url} redirects to ${next}, which is no web address.`);
      if (!mayVisit(next))
        throw new UserError(`${url} redirects to another host, ${next.host}; allow that with --other-hosts.`);
      earlier.unshift(url);
      url = next.href.replace(/#.*/s, "");
    }
  } catch (error) {
    if (error instanceof UserError || !(error instanceof Error)) throw error;
    if (signal.aborted) throw new UserError(`${address} didn't arrive within the limit of ${seconds} s.`);
    throw new UserError(`${address} can't be reached (${errorCode(error.cause) ?? error.cause ?? error.message}).`);
  }
  throw new UserError(`${address} redirects more than the limit of ${MOST_REDIRECTS} times.`);
}

async function readBody({ body }: Response, url: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.textBytes)
      throw new UserError(`${url} is larger than the limit of ${formatters("en").bytes(LIMITS.textBytes)}.`);
  }
  return Buffer.concat(chunks);
}
