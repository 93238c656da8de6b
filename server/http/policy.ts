import { createHash } from "node:crypto";

/** Ajv compiles schemas to functions. Only the worker may do that, and it may talk to no other origin. */
export const WORKER_POLICY = "default-src 'none'; script-src 'self' 'unsafe-eval'; connect-src 'self'";

/** The content security policy of a page: our own files, and its inline scripts by their hashes. */
export function pagePolicy(page: Buffer): string {
  const hashes = [...inlineScripts(page)].map(
    (each) => `'sha256-${createHash("sha256").update(each).digest("base64")}'`,
  );
  return [
    "default-src 'self'",
    `script-src 'self' ${[...new Set(hashes)].join(" ")}`,
    // Monaco writes styles of its own.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join("; ");
}

function* inlineScripts(page: Buffer): Generator<Buffer> {
  for (let tag = page.indexOf("<script"); tag >= 0; ) {
    const start = page.indexOf(">", tag) + 1;
    const end = page.indexOf("</script>", start);
    if (end < 0) return;
    if (end > start) yield page.subarray(start, end);
    tag = page.indexOf("<script", end);
  }
}
