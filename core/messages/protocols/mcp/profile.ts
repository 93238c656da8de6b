import { valueAt } from "../../../json/pointer";
import { isArray, type Json, member, stringMember } from "../../../json/value";
import { nearest } from "../../../suggest";
import { combined } from "../../check/outcome";
import type { Expectations, ProtocolProfile } from "../json-rpc/profile";
import { type RpcMessage, remember } from "../json-rpc/session";
import { checkRevision, REVISIONS, statedRevision } from "./revisions";
import { checkListedTools, checkToolUse, type ListedTool, misspeltTool, toolsIn } from "./tools";

/** Other protocols have `initialize`, `ping` and `tasks/get` too. */
const OWN_METHOD =
  /^(?:notifications\/|(?:tools|prompts|resources|roots)\/(?:list|call|get|read|templates\/list|(?:un)?subscribe)$|(?:sampling\/createMessage|elicitation\/create|logging\/setLevel|completion\/complete)$)/;
const FROM_SERVER = /^(?:sampling|roots|elicitation)\//;
const FROM_EITHER = /^(?:ping$|tasks\/|notifications\/(?:cancelled|progress|tasks\/))/;
const CLIENT_NOTIFICATIONS = new Set(["notifications/initialized", "notifications/roots/list_changed"]);

/** What a request leaves to be known when its response comes. */
interface PendingCall {
  /** For a request that fetches a task's result: the method that started the task. */
  readonly resultOf?: string;
  readonly tool?: string;
  readonly asTask?: boolean;
}

interface McpMemory {
  readonly tools: Map<string, ListedTool>;
  /** By the index of the request. */
  readonly calls: Map<number, PendingCall>;
  /** By the task's id: the call that fetches its result. */
  readonly tasks: Map<string, PendingCall>;
}

/** The Model Context Protocol. */
export const MCP: ProtocolProfile<McpMemory> = {
  name: "mcp",
  recognises(message) {
    const method = stringMember(message, "method") ?? "";
    if (OWN_METHOD.test(method) || statedRevision(message)) return true;
    if (method.startsWith("tasks/")) return valueAt(message, "/params/taskId") !== undefined;
    return isArray(valueAt(message, "/result/tools")) || needsInput(message) || announcedTask(message) !== undefined;
  },
  senderOf(method) {
    if (FROM_EITHER.test(method)) return undefined;
    if (method.startsWith("notifications/")) return CLIENT_NOTIFICATIONS.has(method) ? "client" : "server";
    return FROM_SERVER.test(method) ? "server" : "client";
  },
  handshake: "initialize",
  revisions: REVISIONS,
  sharedResults: ["CreateTaskResult", "InputRequiredResult"],
  newMemory: () => ({ tools: new Map(), calls: new Map(), tasks: new Map() }),
  follow: (memory, message, rpc) => (rpc.isResponse ? followResponse : followCall)(memory, message, rpc),
};

const needsInput = (response: Json) => valueAt(response, "/result/resultType") === "input_required";
const announcedTask = (response: Json) => stringMember(valueAt(response, "/result/task"), "taskId");

function followCall({ tools, calls, tasks }: McpMemory, message: Json, rpc: RpcMessage): Expectations {
  const params = member(message, "params");
  const name = rpc.method === "tools/call" ? stringMember(params, "name") : undefined;
  const task = rpc.method === "tasks/result" ? tasks.get(stringMember(params, "taskId") ?? "") : undefined;
  if (rpc.request)
    remember(calls, rpc.place.index, task ?? { tool: name, asTask: member(params, "task") !== undefined });
  const tool = name === undefined ? undefined : tools.get(name);
  const meant = name && !tool ? nearest(name, [...tools.keys()]) : undefined;
  return {
    check: async (validator, methodSet) =>
      combined(
        name && meant ? misspeltTool(name, meant) : await checkToolUse(validator, message, tool, "inputSchema"),
        checkRevision(message, rpc, methodSet),
      ),
  };
}

function followResponse({ tools, calls, tasks }: McpMemory, message: Json, rpc: RpcMessage): Expectations {
  const { method, request, place } = rpc;
  const call = request && calls.get(request.place.index);
  if (request) calls.delete(request.place.index);
  const listed = method === undefined || method === "tools/list" ? toolsIn(message, place.line) : [];
  for (const tool of listed) tools.set(tool.name, tool);
  const taskId = announcedTask(message);
  if (call?.asTask && taskId !== undefined) remember(tasks, taskId, { resultOf: method, tool: call.tool });

  // These results stand in for the request's own, which is still to come.
  const result = member(message, "result");
  const isTask = (!request || call?.asTask) && member(result, "task") !== undefined;
  const sharedResult = needsInput(message) ? "InputRequiredResult" : isTask ? "CreateTaskResult" : undefined;
  // A tool that failed, or hasn't finished, owes no structured content.
  const owesOutput = result !== undefined && member(result, "isError") !== true && !sharedResult;
  const tool = owesOutput && call?.tool !== undefined ? tools.get(call.tool) : undefined;
  return {
    resultOf: call?.resultOf,
    sharedResult,
    check: async (validator, methodSet) =>
      combined(
        await checkListedTools(validator, message, listed),
        await checkToolUse(validator, message, tool, "outputSchema"),
        checkRevision(message, rpc, methodSet),
      ),
  };
}
