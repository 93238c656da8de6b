import { type Json, member } from "../../json/value";
import type { Reason } from "../report";
import type { MessageRule, Protocol, ResultRule } from "./catalogue";
import { interimResult } from "./mcp";
import { likeness, type Turn } from "./session";

/** One way to take a message: its specific schema in one protocol, and the envelope around it. */
export interface Reading {
  readonly protocol: Protocol;
  readonly rule: MessageRule;
  readonly envelope?: string;
  readonly reason: Reason;
}

const MOST_SHAPES = 3;

/** The ways in which a protocol can take a message. Only a response with no request has more than one. */
export function readingsIn(protocol: Protocol, message: Json, turn: Turn, revision: string | undefined): Reading[] {
  const { envelopes, methods } = protocol;
  const method = methods.find(({ name }) => name === turn.method);
  const reading = (rule: MessageRule | undefined, envelope: string | undefined, reason: Reason): Reading[] => {
    if (rule) return [{ protocol, rule, envelope: rule.at || !turn.isResponse ? envelope : undefined, reason }];
    return envelope === undefined ? [] : [{ protocol, rule: { target: envelope, at: "" }, reason }];
  };
  if (!turn.isResponse) {
    if (!method) return [];
    const reason = { by: "method", method: method.name, revision } as const;
    return reading({ target: method.target, at: "" }, envelopes[method.kind], reason);
  }
  const [result, error] = [member(message, "result"), member(message, "error")];
  if (error !== undefined && (result === undefined || error !== null)) {
    const specific = protocol.errors.find(({ code }) => code === member(error, "code"));
    // Without a schema for errors, a method's own response may describe both outcomes.
    const own = !envelopes.error && method?.result?.at === "" ? method.result : undefined;
    return reading(specific ?? own, envelopes.error, { by: "error" });
  }
  const interim = interimResult(message, turn.request);
  const standIn = interim && protocol.shared[interim];
  if (turn.request) {
    const reason = { by: "request", method: turn.request.method, line: turn.request.place.line } as const;
    const awaited = methods.find(({ name }) => name === turn.request?.task?.method) ?? method;
    return reading(standIn ?? awaited?.result, envelopes.result, reason);
  }
  const shaped = (standIn ? [standIn] : likelyResults(protocol, message)).flatMap((rule) => {
    const names = rule.names.filter((name) => member(result, name) !== undefined).slice(0, 4);
    return reading(rule, envelopes.result, names.length > 0 ? { by: "names", names } : { by: "envelope" });
  });
  return shaped.length > 0 ? shaped : reading(undefined, envelopes.result, { by: "envelope" });
}

function likelyResults({ methods, shared }: Protocol, message: Json): ResultRule[] {
  // Results that look alike are all empty ones, of which the shortest method has the plainest.
  const results = methods.toSorted((a, b) => a.name.length - b.name.length).map(({ result }) => result);
  const rules = new Map([shared.EmptyResult, ...results].flatMap((rule) => (rule ? [[rule.target, rule]] : [])));
  return [...rules.values()].sort((a, b) => likeness(b, message) - likeness(a, message)).slice(0, MOST_SHAPES);
}
