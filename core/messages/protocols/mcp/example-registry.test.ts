import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkPaste } from "@/testing/pastes";
import { exampleRegistry, sharedRegistry } from "@/testing/registries";
import { edited, mutationsOf } from "@/testing/sample-documents";
import { ownMaterialIsAbsent, sharedIsAbsent, sharedPath } from "@/testing/shared-material";
import { valueAt } from "../../../json/pointer";
import { isArray, type Json, member } from "../../../json/value";
import type { Registry } from "../../../registry/registry";
import { START } from "../../checkpoint";
import { buildMethodSets } from "../json-rpc/method-sets";
import { newSession } from "../json-rpc/session";
import { MCP } from "./profile";

const REVISION = "2025-11-25";
const MUTATIONS_EACH = 40;
const methodSetIn = async (registry: Registry) =>
  (await buildMethodSets(registry, [MCP])).find(({ version }) => version === REVISION);

function examplesOf(target: string | undefined): readonly Json[] {
  const examples = member(exampleRegistry().node(target ?? "")?.value, "examples");
  return isArray(examples) ? examples : [];
}

/** Short logs whose last message is the one under test: our examples of every type, and the recorded messages. */
async function exchanges(): Promise<Json[][]> {
  const { methods = [], errors = [], envelopes } = (await methodSetIn(exampleRegistry())) ?? {};
  const own = methods.flatMap(({ target, result }) => {
    const calls = examplesOf(target);
    const answered = examplesOf(result?.target).map((answer) => {
      // Only a request that asks for a task may get one.
      const isTask = valueAt(answer, "/result/task") !== undefined;
      const call = isTask ? edited(calls[0] ?? null, "/params/task", {}) : (calls[0] ?? null);
      return [edited(call, "/id", member(answer, "id")), answer];
    });
    expect([calls.length > 0, !result || answered.length > 0], target).toEqual([true, true]);
    return [...calls.map((call) => [call]), ...answered];
  });
  const failures = [envelopes?.error, ...errors.map(({ target }) => target)].flatMap(examplesOf).map((each) => [each]);
  const log = readFileSync(sharedPath(`corpus/mcp/conversations/${REVISION}.jsonl`), "utf8")
    .trim()
    .split("\n");
  const recorded = log
    .map((line): Json => JSON.parse(line))
    .map((message, index, all) => {
      const isAsker = (each: Json) => member(each, "method") && member(each, "id") === member(message, "id");
      const asker = member(message, "method") ? undefined : all.slice(0, index).findLast(isAsker);
      return asker ? [asker, message] : [message];
    });
  return [...own, ...failures, ...recorded];
}

async function verdictOn(registry: Registry, log: Json[]) {
  const session = { ...newSession(), profile: MCP.name, revision: REVISION };
  const { messages } = await checkPaste(registry, log, {
    checkpoint: { ...START, messages: 100, sessions: new Map([["", session]]) },
  });
  return messages.at(-1)?.verdict;
}

describe.skipIf(sharedIsAbsent)("the example registry's MCP collection", () => {
  const official = () => sharedRegistry("corpus/mcp/schemas");

  it("has every method of the official schema", async () => {
    const methods = async (registry: Registry) =>
      (await methodSetIn(registry))?.methods.map(({ name, kind }) => `${kind} ${name}`).sort();
    expect(await methods(exampleRegistry())).toEqual(await methods(official()));
  });

  it.skipIf(ownMaterialIsAbsent)(
    "gives the official verdicts on messages of every type, and on mutations of them",
    async () => {
      const differences: string[] = [];
      let invalid = 0;
      for (const log of await exchanges()) {
        const message = log.at(-1) ?? null;
        expect(
          [await verdictOn(official(), log), await verdictOn(exampleRegistry(), log)],
          JSON.stringify(log),
        ).toEqual(["valid", "valid"]);
        const all = mutationsOf(message).flatMap(({ kind, pointer, value }) =>
          (kind === "retype" ? [value, null, -1.5, {}, []] : [value]).map((each) => ({ pointer, value: each })),
        );
        const size = Math.min(all.length, MUTATIONS_EACH);
        const seeded = fc.shuffledSubarray(all, { minLength: size, maxLength: size });
        for (const { pointer, value } of fc.sample(seeded, { seed: 11, numRuns: 1 }).flat()) {
          // Without these it is another message, or none.
          if (/^\/(?:method|(?:params|result)\/protocolVersion)$/.test(pointer)) continue;
          const mutated = [...log.slice(0, -1), edited(message, pointer, value)];
          const [theirs, ours] = [await verdictOn(official(), mutated), await verdictOn(exampleRegistry(), mutated)];
          if (theirs === "invalid") invalid++;
          const method = member(log[0], "method");
          if (theirs !== ours)
            differences.push(`${method} ${pointer} = ${JSON.stringify(value)}: ${theirs}, ours ${ours}`);
        }
      }
      expect(differences).toEqual([]);
      expect(invalid).toBeGreaterThan(1000);
    },
  );
});
