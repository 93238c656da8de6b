import { type Json, member } from "../json/value";
import type { RegistryLoader } from "../loader/loader";
import { targetOf } from "../registry/target";
import type { Protocol } from "./conversation/catalogue";
import { checkTurn } from "./conversation/check-turn";
import type { Turn } from "./conversation/session";
import { checkDeclared } from "./identify/declared";
import { identify } from "./identify/identify";
import { openIndex } from "./identify/look-up";
import { acceptingVersions, sayingIfOutdated } from "./identify/versions";
import { abstainingJudge, createJudge, type Judge, type OpenedSchema } from "./judge";
import type { Notice } from "./notice";
import { type Judgement, noVerdict, remark } from "./outcome";
import type { Message } from "./read/piece";
import type { ValidateInput } from "./report";

/** Each further version is one more check of every message, which a long log shouldn't pay for. */
const MESSAGES_WITH_VERSIONS = 50;

export interface Examiner {
  readonly protocols: readonly Protocol[];
  examine(message: Message, turn: Turn | undefined, index: number): Promise<Judgement>;
  /** For a message that ran out of time before: its schema and the likely pattern, with nothing evaluated. */
  explainTimeOut(message: Message, turn: Turn | undefined): Promise<Judgement>;
}

/** Gives each message its schema: the chosen one, the one that it names, its conversation's, or the one that it resembles. */
export async function createExaminer(
  loader: RegistryLoader,
  input: ValidateInput,
  chosen: OpenedSchema | Notice | undefined,
  all: readonly Json[],
): Promise<Examiner> {
  const mayBeRpc =
    !chosen && all.some((each) => ["jsonrpc", "method", "id"].some((name) => member(each, name) !== undefined));
  const protocols = (mayBeRpc && (await loader.read<Protocol[]>("identify/protocols"))) || [];
  const index = openIndex(loader);
  const realJudge = createJudge(loader, { lenient: input.lenient, formats: input.formats });

  const examine = async (
    judge: Judge,
    { value: message, modeline, form }: Message,
    turn: Turn | undefined,
    withVersions: boolean,
  ) => {
    if (chosen && "code" in chosen) return noVerdict(remark(chosen));
    if (chosen) return { ...(await judge.check(chosen, message)), target: chosen.target && targetOf(chosen.node) };
    const withAll = async (found: Judgement): Promise<Judgement> => {
      if (!withVersions || found.target === undefined) return found;
      return { ...found, versions: await acceptingVersions(index, judge, found.target, message) };
    };
    const declared = await checkDeclared({ judge, index, loader, schemaFiles: input.schemaFiles }, message, modeline);
    if (declared) return declared.isOutside ? declared : withAll(declared);
    const byContent = async () =>
      withAll(await sayingIfOutdated(index, judge, await identify(judge, index, message), message));
    const isBatched = form === "batch";
    return turn ? checkTurn({ judge, protocols, byContent, withVersions, isBatched }, message, turn) : byContent();
  };
  return {
    protocols,
    examine: (message, turn, at) => examine(realJudge, message, turn, at < MESSAGES_WITH_VERSIONS),
    async explainTimeOut(message, turn) {
      const asked: OpenedSchema[] = [];
      const judgement = await examine(abstainingJudge(realJudge, asked), message, turn, false);
      const { slowPatterns } = await import("./slow-patterns");
      return { ...judgement, ...noVerdict(remark({ code: "timed-out", patterns: slowPatterns(asked) })) };
    },
  };
}
