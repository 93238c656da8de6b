import { isObject, type Json, member, stringMember } from "../../../json/value";
import { writeJson } from "../../../json/write";
import { nearest } from "../../../suggest";
import type { Route } from "../../read/piece";
import type { Partner, Side } from "../../report";
import {
  announcedTask,
  type ExpectedResult,
  expectationOf,
  fetchedTask,
  isHandshake,
  type ListedTool,
  revisionIn,
  senderOf,
  toolsIn,
} from "../mcp/profile";
import type { MethodSet, ResultRule } from "./method-sets";

/** A request that waits for its response. */
export interface OpenRequest extends ExpectedResult {
  readonly place: Partner;
  readonly method: string;
  readonly sender: Side;
  revision?: string;
  /** The protocol that it was checked by, once it has been. */
  scope?: string;
  /** The task whose result it fetches. */
  readonly task?: Task;
}

/** A request that was answered with a task, and whose own result is still to be fetched. */
type Task = Pick<OpenRequest, "method" | "tool">;

/** What one conversation has established so far. */
export interface Session {
  revision?: string;
  /** The protocol that last fitted, for a log that names no revision. */
  scope?: string;
  /** The side that wrote the log, whose messages go `out`. */
  writer?: Side;
  /** The id of each side's last request. */
  lastIds: Partial<Record<Side, Json>>;
  /** By id, as JSON. Each side has ids of its own, so two can be open at once. */
  readonly open: Map<string, readonly OpenRequest[]>;
  readonly tools: Map<string, ListedTool & { readonly line: number }>;
  readonly tasks: Map<string, Task>;
}

/** A message's part in its conversation. */
export interface RpcMessage {
  readonly session: Session;
  readonly method?: string;
  readonly sender?: Side;
  readonly revision?: string;
  /** For a request itself, for a response the one that it answers. */
  readonly request?: OpenRequest;
  /** The open request whose id this one takes. */
  readonly reuses?: OpenRequest;
  readonly isResponse: boolean;
  readonly isOrphan?: boolean;
  /** For an orphan, the open id that differs from its own only in being a number or a string. As JSON. */
  readonly meantId?: string;
  readonly tool?: ListedTool & { readonly line: number };
  /** The listed tool that a call to an unlisted one seems to mean. */
  readonly meantTool?: string;
}

/** A log may hold any number of requests that are never answered. */
const MOST_OPEN = 10_000;

export const newSession = (): Session => ({ lastIds: {}, open: new Map(), tools: new Map(), tasks: new Map() });
const other = (side: Side): Side => (side === "client" ? "server" : "client");
const idOf = (message: Json) => writeJson(member(message, "id") ?? null);

/** Takes the next message of a conversation. Undefined where it is no JSON-RPC. */
export function follow(
  session: Session,
  message: Json,
  place: Partner,
  way: Route["way"],
  methodSets: readonly MethodSet[],
): RpcMessage | undefined {
  const declared = member(message, "jsonrpc") !== undefined;
  const method = stringMember(message, "method") ?? (declared ? underMisspeltName(message) : undefined);
  if (method !== undefined) {
    const known = declared || methodSets.some(({ methods }) => methods.some(({ name }) => name === method));
    return known ? call(session, message, method, place, way) : undefined;
  }
  const answers = member(message, "result") !== undefined || member(message, "error") !== undefined;
  const isAwaited = session.open.has(idOf(message));
  if (answers ? declared || isAwaited : declared && isAwaited && member(message, "params") === undefined) {
    return response(session, message, place, way, methodSets);
  }
  return declared ? { session, revision: revisionIn(message)?.name ?? session.revision, isResponse: false } : undefined;
}

/** With `Method`, it is still that request, whose schema then names the mistake. */
function underMisspeltName(message: Json): string | undefined {
  const name = nearest("method", isObject(message) ? Object.keys(message) : []);
  return name === undefined ? undefined : stringMember(message, name);
}

function sideOf({ writer = "client" }: Session, way: Route["way"]): Side | undefined {
  return way === "out" ? writer : way === "in" ? other(writer) : way;
}

function call(session: Session, message: Json, method: string, place: Partner, way: Route["way"]): RpcMessage {
  const usual = senderOf(method);
  if (usual && (way === "out" || way === "in")) session.writer ??= way === "out" ? usual : other(usual);
  // A handshake that is already waiting for its answer is being repeated, not started afresh.
  if (isHandshake(method) && session.open.get(idOf(message))?.[0]?.place.index !== place.index - 1) {
    Object.assign(session, newSession(), { revision: undefined });
  }
  session.revision = revisionIn(message)?.name ?? session.revision;
  const told = sideOf(session, way) ?? usual;
  const rpc = { session, method, revision: session.revision, isResponse: false };
  const id = member(message, "id");
  const expectation = expectationOf(message);
  const tool = expectation.tool === undefined ? undefined : session.tools.get(expectation.tool);
  if (id === undefined) return { ...rpc, sender: told, tool };
  const rivals = session.open.get(idOf(message)) ?? [];
  const sender = told ?? likelySender(session, id, method, rivals);
  const taskId = fetchedTask(message);
  const task = taskId === undefined ? undefined : session.tasks.get(taskId);
  const request = { place, method, sender, revision: session.revision, task, ...expectation };
  session.lastIds[sender] = id;
  remember(session.open, idOf(message), [...rivals.slice(-7), request]);
  const meantTool = expectation.tool && !tool ? nearest(expectation.tool, [...session.tools.keys()]) : undefined;
  return { ...rpc, sender, request, tool, meantTool, reuses: rivals.find((rival) => rival.sender === sender) };
}

function remember<Value>(known: Map<string, Value>, key: string, value: Value): void {
  known.set(key, value);
  if (known.size > MOST_OPEN) known.delete(known.keys().next().value ?? "");
}

/** For a method that both sides send: the side that has this id free, or whose count it continues. */
function likelySender({ lastIds }: Session, id: Json, method: string, [rival]: readonly OpenRequest[]): Side {
  if (rival) return rival.method === method ? rival.sender : other(rival.sender);
  const { client, server = -1 } = lastIds;
  const isBehindClient = typeof id === "number" && typeof client === "number" && id <= client;
  return isBehindClient && typeof server === "number" && id === server + 1 ? "server" : "client";
}

function response(
  session: Session,
  message: Json,
  { line }: Partner,
  way: Route["way"],
  methodSets: readonly MethodSet[],
): RpcMessage {
  const id = idOf(message);
  const waiting = session.open.get(id) ?? [];
  const told = sideOf(session, way);
  const opposite = waiting.filter(({ sender }) => sender !== told);
  // An arrow may be a mere separator, and both sides may write to one log: only a side's name rules a request out.
  const request = answered(opposite.length > 0 || way === told ? opposite : waiting, message, methodSets);
  if (waiting.length > 1 || !request)
    session.open.set(
      id,
      waiting.filter((each) => each !== request),
    );
  if (waiting.length === (request ? 1 : 0)) session.open.delete(id);
  const agreed = !request || isHandshake(request.method) ? revisionIn(message)?.name : undefined;
  if (agreed) session.revision = agreed;
  if (agreed && request) request.revision = agreed;
  for (const tool of toolsIn(message, request?.method)) session.tools.set(tool.name, { ...tool, line });
  const taskId = announcedTask(message);
  if (request?.asTask && taskId !== undefined)
    remember(session.tasks, taskId, { method: request.method, tool: request.tool });
  const toolName = (request?.task ?? request)?.tool;
  return {
    session,
    request,
    method: request?.method,
    sender: request ? other(request.sender) : told,
    revision: request?.revision ?? session.revision,
    isResponse: true,
    // An error has no id where the request's could not be read.
    isOrphan: !request && id !== "null" && Object.keys(session.lastIds).length > 0,
    meantId: request
      ? undefined
      : [`"${id}"`, id.replace(/^"|"$/g, "")].find((each) => each !== id && session.open.has(each)),
    tool: toolName === undefined ? undefined : session.tools.get(toolName),
  };
}

/** Of the requests with one id, the one whose result this looks like; else the last, as calls nest. */
function answered(
  waiting: readonly OpenRequest[],
  message: Json,
  methodSets: readonly MethodSet[],
): OpenRequest | undefined {
  if (waiting.length < 2) return waiting[0];
  const merit = ({ method }: OpenRequest) => {
    const rules = methodSets.flatMap(({ methods }) => methods.find(({ name }) => name === method)?.result ?? []);
    return member(message, "result") === undefined ? 0 : Math.max(-99, ...rules.map((rule) => likeness(rule, message)));
  };
  return waiting.reduce((best, each) => (merit(each) >= merit(best) ? each : best));
}

/** How much a response looks like a result, by the names at its top. */
export function likeness({ names, required }: ResultRule, response: Json): number {
  const result = member(response, "result");
  const present = isObject(result) ? Object.keys(result) : [];
  const known = present.filter((name) => names.includes(name)).length;
  return 2 * known - required.filter((name) => !present.includes(name)).length - names.length / 1000;
}
