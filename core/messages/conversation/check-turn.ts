import { valueAt } from "../../json/pointer";
import type { Json } from "../../json/value";
import { byVersion } from "../../registry/versions";
import { fitScores, rank } from "../identify/identify";
import { onlyOlderAccepts } from "../identify/versions";
import type { Judge } from "../judge";
import { FINE, type Judgement, noVerdict, type Outcome, remark, together, warning } from "../outcome";
import type { VersionVerdict } from "../report";
import type { Protocol } from "./catalogue";
import { checkManners } from "./manners";
import { commandToAdd, isRevision, revisionIn } from "./mcp";
import { type Reading, readingsIn } from "./readings";
import type { Turn } from "./session";
import { suggestMethod } from "./suggest-method";
import { checkTools } from "./tools";

export interface Setting {
  readonly judge: Judge;
  readonly protocols: readonly Protocol[];
  /** Identifies the message as any other value. */
  byContent(): Promise<Judgement>;
  readonly withVersions: boolean;
  readonly isBatched: boolean;
}

/** Checks a JSON-RPC message as its conversation asks. */
export async function checkTurn(setting: Setting, message: Json, turn: Turn): Promise<Judgement> {
  const { protocol, ...judgement } = await checkType(setting, message, turn);
  const tools = await checkTools(setting.judge, message, turn);
  return { ...judgement, ...together(judgement, tools, checkManners(message, turn, setting.isBatched, protocol)) };
}

async function checkType(setting: Setting, message: Json, turn: Turn): Promise<Judgement & { protocol?: Protocol }> {
  const { judge, protocols } = setting;
  // The handshake's request is judged by the revision that its answer settled.
  const revision = turn.request?.revision ?? turn.revision;
  const named = protocols.filter(({ version }) => version === revision);
  const undated = protocols.filter(({ version }) => !isRevision(version ?? ""));
  const eligible = revision === undefined ? protocols : named.length > 0 ? named : undated;
  const readings = (among: readonly Protocol[]) => among.flatMap((each) => readingsIn(each, message, turn, revision));
  // Where its request couldn't be checked, a response still belongs with the revisions that have the method.
  const knowing = eligible.filter(({ methods }) => methods.some(({ name }) => name === turn.method));
  const chosen = await choose(judge, readings(knowing.length > 0 ? knowing : eligible), message, turn);
  const versions = setting.withVersions ? await versionsOf(judge, readings(protocols), chosen, message) : undefined;
  const place = revisionIn(message)?.at;
  const lacking = revision !== undefined && named.length === 0 && { revision, command: commandToAdd(revision) };
  if (chosen) {
    const { protocol, rule, reason, outcome, runnersUp } = chosen;
    turn.session.scope = protocol.scope;
    if (turn.request) turn.request.scope = protocol.scope;
    const caveat = lacking && place ? warning(remark({ code: "unversioned-schemas", ...lacking }, place)) : FINE;
    const age = revision === undefined ? await ageOf(judge, readings(protocols), chosen, message) : FINE;
    return { ...together(outcome, caveat, age), target: rule.target, reason, runnersUp, versions, protocol };
  }
  if (lacking && (protocols.length > undated.length || undated.length === 0)) {
    return { ...noVerdict(remark({ code: "missing-revision", ...lacking }, place)), versions };
  }
  const { method } = turn;
  if (method === undefined || protocols.length === 0) return setting.byContent();
  if (turn.isResponse) return noVerdict(remark({ code: "no-result-schema", method }));
  // A schema may list its methods in an `enum`, and so be no part of a protocol.
  const found = revision === undefined ? await setting.byContent() : undefined;
  if (found?.reason?.by === "constant" && found.reason.name === "method") return found;
  const names = (among: readonly Protocol[]) => among.flatMap(({ methods }) => methods.map(({ name }) => name));
  const elsewhere = protocols.flatMap((each) => (names([each]).includes(method) && each.version) || []).reverse();
  const suggestion = elsewhere.length > 0 ? undefined : suggestMethod(method, names(eligible));
  const fix =
    suggestion === undefined ? undefined : ({ action: "set", pointer: "/method", value: suggestion } as const);
  const notice = { code: "unknown-method", method: method.slice(0, 100), suggestion, revision, elsewhere } as const;
  return { ...noVerdict(remark(notice, "/method", fix)), versions };
}

async function checkReading(judge: Judge, { rule, envelope }: Reading, message: Json): Promise<Outcome> {
  const check = async (target: string | undefined, at = "") => {
    const schema = target === undefined || valueAt(message, at) === undefined ? undefined : await judge.open(target);
    return schema ? judge.check(schema, message, at) : FINE;
  };
  const [specific, around] = [await check(rule.target, rule.at), await check(envelope)];
  return together(specific, { ...around, warnings: [] });
}

/** The reading that knows most of the message. A log keeps to one revision, so the last one is tried first. */
async function choose(judge: Judge, all: readonly Reading[], message: Json, { request, session, isResponse }: Turn) {
  const within = (scope: string | undefined) => all.filter(({ protocol }) => protocol.scope === scope);
  const asked = isResponse ? within(request?.scope) : [];
  for (const readings of asked.length > 0 ? [asked] : [within(session.scope), all]) {
    const entrants = await Promise.all(
      readings.map(async (reading) => {
        const schema = readings.length > 1 ? await judge.open(reading.rule.target) : undefined;
        return {
          ...reading,
          score: schema ? fitScores(schema, valueAt(message, reading.rule.at) ?? null).agreement : 0,
        };
      }),
    );
    // Between revisions, knowing one more of the message's names counts for more than accepting it.
    // Of equals, the newest comes first.
    const [best, ...rest] = await rank(entrants, (each) => checkReading(judge, each, message), 0.5);
    const isLast = readings.length === all.length || readings === asked;
    if (!best?.outcome || !(best.outcome.valid || isLast)) continue;
    const runnersUp = rest.filter(({ protocol }) => protocol === best.protocol).map(({ rule }) => rule.target);
    return { ...best, outcome: best.outcome, runnersUp };
  }
  return undefined;
}

/** Whether only a revision before the newest accepts a message, in a log that names none. `all` has the newest first. */
function ageOf(judge: Judge, all: readonly Reading[], chosen: Reading & { outcome: Outcome }, message: Json) {
  const family = ({ scope, version = "" }: Protocol) => scope.replace(version, "");
  const trials = [...new Set(all.map(({ protocol }) => protocol))].flatMap((protocol) => {
    const reading = all.find((each) => each.protocol === protocol);
    if (!reading || protocol.version === undefined || family(protocol) !== family(chosen.protocol)) return [];
    const isChosen = protocol === chosen.protocol;
    const verdict = async () => (isChosen ? chosen.outcome : await checkReading(judge, reading, message)).valid;
    return { label: protocol.version, verdict };
  });
  return onlyOlderAccepts(trials);
}

async function versionsOf(judge: Judge, all: readonly Reading[], chosen: Reading | undefined, message: Json) {
  const verdicts = new Map<string, VersionVerdict>();
  for (const reading of [...(chosen ? [chosen] : []), ...all]) {
    const label = reading.protocol.version;
    if (label === undefined || verdicts.has(label)) continue;
    const { valid } = await checkReading(judge, reading, message);
    verdicts.set(label, { label, target: reading.rule.target, valid });
  }
  const oldestFirst = [...verdicts.values()].sort((a, b) => byVersion(a.label, b.label));
  return oldestFirst.length > (chosen ? 1 : 0) ? oldestFirst : undefined;
}
