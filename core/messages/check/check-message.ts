import { type Json, member } from "../../json/value";
import type { RegistryLoader } from "../../loader/loader";
import { targetOf } from "../../registry/target";
import { faultAt, type MessageCause } from "../fault";
import { checkDeclared } from "../identify/declared";
import { identify } from "../identify/identify";
import { openIndex } from "../identify/look-up";
import { acceptingVersions, warnIfOutdated } from "../identify/versions";
import { checkRpc } from "../protocols/json-rpc/check-rpc";
import type { FollowedMessage } from "../protocols/json-rpc/follow-log";
import type { MethodSet } from "../protocols/json-rpc/method-sets";
import type { Message } from "../read/piece";
import type { ValidateInput } from "../report";
import { noVerdict, type TargetOutcome } from "./outcome";
import { createValidator, dryRunValidator, type OpenedSchema, type Validator } from "./validator";

/** Each further version is one more check of every message, which a long log shouldn't pay for. */
const MESSAGES_WITH_VERSIONS = 50;

export interface MessageChecker {
  readonly methodSets: readonly MethodSet[];
  check(message: Message, rpc: FollowedMessage | undefined, index: number): Promise<TargetOutcome>;
  /** For a message that ran out of time before: its schema and the likely pattern, with nothing evaluated. */
  explainTimeOut(message: Message, rpc: FollowedMessage | undefined): Promise<TargetOutcome>;
}

/** Gives each message its schema: the chosen one, the one that it names, its conversation's, or the one that it resembles. */
export async function createMessageChecker(
  loader: RegistryLoader,
  input: ValidateInput,
  chosen: OpenedSchema | MessageCause | undefined,
  all: readonly Json[],
): Promise<MessageChecker> {
  const mayBeRpc =
    !chosen && all.some((each) => ["jsonrpc", "method", "id"].some((name) => member(each, name) !== undefined));
  const methodSets = (mayBeRpc && (await loader.read<MethodSet[]>("identify/protocols"))) || [];
  const index = openIndex(loader);
  const options = { lenient: input.lenient, formats: input.formats };
  const realValidator = createValidator(loader, options);

  const check = async (
    validator: Validator,
    { value: message, modeline }: Message,
    rpc: FollowedMessage | undefined,
    withVersions: boolean,
  ) => {
    if (chosen && "code" in chosen) return noVerdict(faultAt(chosen));
    if (chosen) return { ...(await validator.check(chosen, message)), target: chosen.target && targetOf(chosen.node) };
    const withAll = async (found: TargetOutcome): Promise<TargetOutcome> => {
      if (!withVersions || found.target === undefined) return found;
      return { ...found, versions: await acceptingVersions(index, validator, found.target, message) };
    };
    const sources = { validator, index, loader, schemaFiles: input.schemaFiles };
    const declared = await checkDeclared(sources, message, modeline);
    if (declared) return declared.isOutside ? declared : withAll(declared);
    const byContent = async () =>
      withAll(await warnIfOutdated(index, validator, await identify(validator, index, message), message));
    return rpc ? checkRpc({ validator, methodSets, byContent, withVersions }, message, rpc) : byContent();
  };
  return {
    methodSets,
    check: (message, rpc, at) => check(realValidator, message, rpc, at < MESSAGES_WITH_VERSIONS),
    async explainTimeOut(message, rpc) {
      const asked: OpenedSchema[] = [];
      const checked = await check(dryRunValidator(realValidator, asked), message, rpc, false);
      const { slowPatterns } = await import("./slow-patterns");
      return { ...checked, ...noVerdict(faultAt({ code: "timed-out", patterns: slowPatterns(asked, options) })) };
    },
  };
}
