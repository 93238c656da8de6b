import { STATUS_CODES } from "node:http";
import { writeJson } from "@/core/json/write";

export function textResponse(text: string, type: string, status = 200): Response {
  return new Response(text, { status, headers: { "content-type": type } });
}

export function jsonResponse(value: unknown): Response {
  return textResponse(writeJson(value), "application/json");
}

/** An RFC 9457 problem document. */
export function problemText(status: number, detail: string): string {
  return JSON.stringify({ type: "about:blank", title: STATUS_CODES[status], status, detail });
}

export function problemResponse(status: number, detail: string): Response {
  const response = textResponse(problemText(status, detail), "application/problem+json", status);
  if (status === 503) response.headers.set("retry-after", "5");
  return response;
}

export function redirectResponse(location: string): Response {
  return new Response(null, { status: 302, headers: { location } });
}
