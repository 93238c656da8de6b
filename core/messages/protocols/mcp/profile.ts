import { appendPointer, valueAt } from "../../../json/pointer";
import { isArray, type Json, member, stringMember } from "../../../json/value";
import type { Side } from "../../report";

// All that Schemadex knows of the Model Context Protocol, beyond what its schemas say.

const FROM_SERVER = /^(?:sampling|roots|elicitation)\//;
const FROM_EITHER = /^(?:ping$|tasks\/|notifications\/(?:cancelled|progress|tasks\/))/;
const CLIENT_NOTIFICATIONS = new Set(["notifications/initialized", "notifications/roots/list_changed"]);
const REVISION = /^\d{4}-\d\d-\d\d$/;
const REVISION_IN_META = appendPointer("/params/_meta", "io.modelcontextprotocol/protocolVersion");

/** The side that sends a method; undefined where both may. */
export function senderOf(method: string): Side | undefined {
  if (FROM_EITHER.test(method)) return undefined;
  if (method.startsWith("notifications/")) return CLIENT_NOTIFICATIONS.has(method) ? "client" : "server";
  return FROM_SERVER.test(method) ? "server" : "client";
}

/** This request starts a conversation afresh, and its answer settles the revision. */
export function isHandshake(method: string | undefined): boolean {
  return method === "initialize";
}

export function isRevision(label: string): boolean {
  return REVISION.test(label);
}

/** What a message gives as the revision that it asks for, agrees to or is written in, and where. */
export function statedRevision(message: Json): { name: string; at: string } | undefined {
  const asks = isHandshake(stringMember(message, "method"));
  for (const at of asks ? ["/params/protocolVersion"] : [REVISION_IN_META, "/result/protocolVersion"]) {
    const name = valueAt(message, at);
    if (typeof name === "string") return { name, at };
  }
  return undefined;
}

/** The same, where that has the form of a revision. */
export function revisionIn(message: Json): { name: string; at: string } | undefined {
  const stated = statedRevision(message);
  return stated && isRevision(stated.name) ? stated : undefined;
}

/** The revision in an HTTP header, in the text that leads up to a message. */
export function revisionInHeader(text: string): string | undefined {
  return /mcp-protocol-version["']?\s?[:=]\s?["']?(\d{4}-\d\d-\d\d)/i.exec(text)?.[1];
}

export function allowsBatches(revision: string): boolean {
  return revision === "2025-03-26";
}

export function commandToAdd(revision: string): string {
  const repository = "https://raw.githubusercontent.com/modelcontextprotocol/modelcontextprotocol";
  return `schemadex add ${repository}/main/schema/${revision}/schema.json --as mcp/${revision}/schema`;
}

/** The results that no request is named after. */
export const SHARED_RESULTS = ["EmptyResult", "CreateTaskResult", "InputRequiredResult"] as const;
type SharedResult = (typeof SHARED_RESULTS)[number];

/** What a request leaves to be known when its response comes. */
export interface ExpectedResult {
  readonly tool?: string;
  readonly asTask: boolean;
}

export function expectationOf(request: Json): ExpectedResult {
  const params = member(request, "params");
  const tool = stringMember(request, "method") === "tools/call" ? stringMember(params, "name") : undefined;
  return { tool, asTask: member(params, "task") !== undefined };
}

/** The task that a response announces. Its result is that of the request, and is fetched later. */
export function announcedTask(response: Json): string | undefined {
  return stringMember(valueAt(response, "/result/task"), "taskId");
}

/** The task whose result a request fetches. */
export function fetchedTask(request: Json): string | undefined {
  const fetches = stringMember(request, "method") === "tasks/result";
  return fetches ? stringMember(member(request, "params"), "taskId") : undefined;
}

/** The result that stands in for the request's own, which is still to come. */
export function interimResult(response: Json, expectation: ExpectedResult | undefined): SharedResult | undefined {
  const result = member(response, "result");
  if (member(result, "resultType") === "input_required") return "InputRequiredResult";
  return (expectation?.asTask ?? true) && member(result, "task") !== undefined ? "CreateTaskResult" : undefined;
}

export interface ListedTool {
  readonly name: string;
  /** Its place in the message that lists it. */
  readonly at: string;
  readonly inputSchema?: Json;
  readonly outputSchema?: Json;
}

export const TOOL_PLACES = {
  name: "/params/name",
  inputSchema: "/params/arguments",
  outputSchema: "/result/structuredContent",
} as const;

/** The tools that a response lists. `method` is that of its request, where the log has it. */
export function toolsIn(response: Json, method: string | undefined): ListedTool[] {
  const tools = method === undefined || method === "tools/list" ? valueAt(response, "/result/tools") : undefined;
  return (isArray(tools) ? tools : []).flatMap((tool, index) => {
    const name = stringMember(tool, "name");
    const schemas = { inputSchema: member(tool, "inputSchema"), outputSchema: member(tool, "outputSchema") };
    return name === undefined ? [] : [{ name, at: `/result/tools/${index}`, ...schemas }];
  });
}

/** A tool that failed, or hasn't finished, owes no structured content. */
export function owesOutput(response: Json, expectation: ExpectedResult): boolean {
  const result = member(response, "result");
  return result !== undefined && member(result, "isError") !== true && !interimResult(response, expectation);
}
