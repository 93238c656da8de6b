import { positionsIn } from "../json/lines";
import { member } from "../json/value";
import type { JobContext } from "../loader/job";
import { createMessageChecker } from "./check/check-message";
import { chosenSchema, describes, isChosen } from "./check/chosen-schema";
import { noVerdict, type TargetOutcome } from "./check/outcome";
import { type Checkpoint, START } from "./checkpoint";
import { detailBudget } from "./detail-budget";
import { faultAt } from "./fault";
import { type Placer, placeOutcome, placerFor } from "./locate/place";
import { followLog } from "./protocols/json-rpc/follow-log";
import type { RpcMessage } from "./protocols/json-rpc/session";
import { PROFILES } from "./protocols/profiles";
import { envelopeOf } from "./read/envelope";
import { trim } from "./read/excerpt";
import { readPaste } from "./read/paste";
import type { Message, Piece, Unreadable } from "./read/piece";
import type { MessageReport, Partner, Report, TextRange, ValidateInput } from "./report";
import { commonestForm, worstVerdict } from "./summary";

export interface JobInput extends ValidateInput {
  /** The messages that ran out of time before, by index. */
  readonly timedOut?: readonly number[];
  /** The index from which messages are only read. */
  readonly stopAt?: number;
  /** Present where `text` is a part of a longer log. Lines then count on; offsets and indices are the part's own. */
  readonly checkpoint?: Checkpoint;
  /** Keeps the details of the first problems only. Every message keeps its verdict. */
  readonly isBounded?: boolean;
}

export interface JobOutput extends Report {
  readonly checkpoint?: Checkpoint;
}

/** From pasted text to a report. Callers use `validateText`, which also deals with the time limit. */
export async function validateJob(input: JobInput, { loader, progress }: JobContext): Promise<JobOutput> {
  const { text, syntax, checkpoint = START, timedOut = [], stopAt = Number.POSITIVE_INFINITY } = input;
  const inText = positionsIn(text);
  const position = (offset: number) => {
    const { line, column } = inText(offset);
    return { line: line + checkpoint.lines, column };
  };
  const place = placerFor(position);
  const chosen = isChosen(input) ? await chosenSchema(loader, input) : undefined;
  const pieces = readPaste(text, {
    literal: chosen !== undefined,
    describesLog: chosen && !("code" in chosen) && describes(chosen, "log"),
    syntax,
    isRest: checkpoint.messages > 0,
  });
  progress(null);
  const found = pieces.filter((piece) => piece.kind !== "other");
  const values = found.flatMap((piece) => (piece.kind === "message" ? [piece.value] : []));
  const checker = await createMessageChecker(loader, input, chosen, values);

  // The whole conversation is followed first, because an answer can settle how its request is to be checked.
  const sessions = structuredClone(checkpoint.sessions);
  let lastEnd = 0;
  const entries = found.map((piece, index) => {
    const where = placeOf(piece, place);
    const textBefore = text.slice(lastEnd, where.start);
    lastEnd = where.end;
    // A broken message still opens or closes its id, or its partner would be blamed for it.
    const value = piece.kind === "message" ? piece.value : envelopeOf(piece.excerpt.text);
    const self = { index: index + checkpoint.messages, line: where.line };
    return { piece, where, value, textBefore, place: self, route: piece.route, isBatched: piece.form === "batch" };
  });
  const followed = followLog(entries, sessions, PROFILES, checker.methodSets);
  const partners = new Map<number, Partner>();
  for (const [index, rpc] of followed.entries()) {
    if (!rpc?.isResponse || !rpc.request) continue;
    const local = rpc.request.place.index - checkpoint.messages;
    partners.set(index, { ...rpc.request.place, index: local }).set(local, { index, line: rpc.place.line });
  }

  const messages: MessageReport[] = [];
  const budget = input.isBounded ? detailBudget() : undefined;
  const add = (message: MessageReport) => messages.push(budget ? budget.fit(message) : message);
  for (const [index, { piece, where }] of entries.entries()) {
    const rpc = followed[index];
    if (piece.kind === "unreadable") {
      add({ ...unreadableReport(piece, where, place), partner: partners.get(index) });
      continue;
    }
    progress(index);
    let checked: TargetOutcome = noVerdict(faultAt({ code: "not-checked" }));
    if (timedOut.includes(index)) checked = await checker.explainTimeOut(piece, rpc);
    else if (index < stopAt) checked = await checker.check(piece, rpc, index + checkpoint.messages);
    add({ ...where, ...messageReport(piece, rpc, checked, place), partner: partners.get(index) });
  }

  return {
    verdict: worstVerdict(messages),
    form: commonestForm(messages),
    messages,
    skipped: skippedIn(pieces, place, position),
    omitted: budget?.omitted(),
    schemaProblem: chosen && "code" in chosen && chosen.code === "unreadable-schema" ? chosen.problem : undefined,
    checkpoint: input.checkpoint && {
      lines: position(text.length).line - 1,
      messages: checkpoint.messages + messages.length,
      sessions,
    },
  };
}

function placeOf(piece: Piece, place: Placer): TextRange {
  const excerpt = trim(piece.excerpt);
  return place(excerpt, { start: 0, end: excerpt.text.length });
}

function unreadableReport(
  { form, excerpt, cause, at, repair }: Unreadable,
  where: TextRange,
  place: Placer,
): MessageReport {
  const error = { ...faultAt(cause), ...place(excerpt, at), edit: repair };
  return { ...where, form, target: null, verdict: "unreadable", errors: [error], warnings: [] };
}

function messageReport(message: Message, rpc: RpcMessage | undefined, checked: TargetOutcome, place: Placer) {
  const { valid, target = null, reason, runnersUp, versions } = checked;
  return {
    form: message.form,
    target,
    verdict: valid === null ? "unknown" : valid ? "valid" : "invalid",
    ...placeOutcome(message, checked, place),
    method: rpc?.method,
    role: rpc && roleOf(message, rpc),
    direction: rpc?.sender,
    reason,
    runnersUp: runnersUp?.length ? runnersUp : undefined,
    versions,
  } as const;
}

function roleOf({ value }: Message, { isResponse, request, method }: RpcMessage): MessageReport["role"] {
  if (isResponse) return member(value, "error") ? "error" : "response";
  return request ? "request" : method === undefined ? undefined : "notification";
}

/** Neighbouring lines without a message make one stretch. */
function skippedIn(pieces: readonly Piece[], place: Placer, position: (offset: number) => { line: number }) {
  const stretches: Report["skipped"][number][] = [];
  for (const [index, piece] of pieces.entries()) {
    if (piece.kind !== "other") continue;
    const here = placeOf(piece, place);
    const first = (pieces[index - 1]?.kind === "other" && stretches.pop()) || here;
    stretches.push({ ...first, end: here.end, lastLine: position(here.end).line });
  }
  return stretches;
}
