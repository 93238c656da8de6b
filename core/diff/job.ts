import { DEFINITION_KEYWORDS } from "../dialects/keywords";
import type { JobContext } from "../loader/job";
import type { RegistryLoader } from "../loader/loader";
import { type Extract, registryFromExtract } from "../registry/extract";
import { lookUpIn } from "../registry/lookup";
import { nodeAt, type SchemaNode } from "../registry/node";
import type { Spelling } from "../registry/spellings";
import type { Subject } from "../solver/witness";
import { type Change, isDescriptive, isWording } from "./change";
import { changesBetween } from "./changes";
import {
  COMPATIBLE,
  type Comparison,
  type CompatibilityVerdict,
  isEquivalent,
  type UnknownReason,
  withDoubt,
} from "./comparison";
import { compareSchemas } from "./compatibility";
import { named } from "./data";
import { type Flaws, flawsBetween, missingInBoth } from "./flaws";
import { areIdentical } from "./identical";
import { MAX_REACHED, type OuterUsers, outerUsers, reachOf } from "./impact";
import type { ComparisonObstacle } from "./obstacle";
import { type ComparedVersion, type Pair, pairDocuments, pairsAcross } from "./pair";
import { isSchemaAt } from "./schema-places";
import { uncomparedChanges } from "./uncompared";
import { unpairedVerdict } from "./unpaired";

export interface DiffOperand extends Spelling {
  /** For a document of another registry than the one that the job runs on. */
  readonly extract?: Extract;
  /** What its path starts with, where two folders are compared. */
  readonly folder?: string;
}

export interface DiffInput {
  readonly old?: DiffOperand;
  readonly updated?: DiffOperand;
  /** The pairs that ran out of time before, by the number that their progress gave. */
  readonly late?: readonly number[];
  /** From this pair on, none gets any time. */
  readonly stopAt?: number;
}

/** Each pair has the time of one job, and thousands of them must not hold a worker for hours. */
const FILE_MILLISECONDS = 60_000;

type Opened = ComparedVersion & DiffOperand & { readonly pointer: string };

/** Compares two documents and their definitions, or two subschemas. `compareVersions` makes a report of it. */
export async function diffJob(
  { late = [], stopAt = Infinity, ...input }: DiffInput,
  { loader, progress }: JobContext,
): Promise<{ comparisons: Comparison[] } | { obstacle: ComparisonObstacle }> {
  const [old, updated] = [await open(input.old, loader), await open(input.updated, loader)];
  if (old && "cause" in old) return { obstacle: old };
  if (updated && "cause" in updated) return { obstacle: updated };

  const isWhole = !old?.pointer && !updated?.pointer;
  const pairs = isWhole ? pairDocuments(old, updated) : [{ name: null, old: at(old), updated: at(updated) }];
  const isIdentical = isWhole && old && updated && areIdentical(old, updated);
  const arePaired = isWhole && old && updated ? pairsAcross(old, updated) : undefined;
  const outer = await outerUsers(loader);
  const users = { old: old?.extract ? new Map() : outer, updated: outer };

  const flawsOf = flawsBetween(old, updated);
  const outside = isWhole && !isIdentical ? uncomparedChanges(old, updated) : [];

  const deadline = performance.now() + FILE_MILLISECONDS;
  const comparisons: Comparison[] = [];
  for (const [index, pair] of pairs.entries()) {
    progress(index);
    const sides = headOf(pair);
    if (isIdentical) comparisons.push({ ...sides, backward: COMPATIBLE, forward: COMPATIBLE });
    else if (late.includes(index) || index >= stopAt || performance.now() > deadline)
      comparisons.push({ ...sides, backward: LATE, forward: LATE });
    else {
      const found = { ...sides, ...judge(pair, users, arePaired) };
      const judged = withGaps(found, index === 0 ? outside : [], flawsOf(pair));
      const reachesOthers =
        !isEquivalent(judged) || judged.changes.some((each) => isDescriptive(each) && !isWording(each));
      comparisons.push(reachesOthers ? { ...judged, ...impactOf(pair, users, old) } : judged);
    }
  }
  const missing = old && updated ? missingInBoth(old, updated) : [];
  return { comparisons: comparisons.map((each, index) => (index === 0 && missing[0] ? { ...each, missing } : each)) };
}

/** No verdict is green over a part that was left out, or over a reference that no longer leads anywhere. */
function withGaps(comparison: Comparison, outside: readonly Change[], flaws: Flaws): Comparison {
  const changes = [...comparison.changes, ...outside];
  const [gap] = changes.flatMap((change): UnknownReason[] => {
    if (change.kind === "uncompared") return [{ cause: "uncompared", detail: change.part }];
    const isLost = change.kind === "reference" && change.after.length > change.before.length;
    return isLost ? [{ cause: "reference", detail: change.after[0] }] : [];
  });
  const { from, to, backward, forward } = comparison;
  // What is new as a whole takes nothing away, and what is gone adds nothing.
  return {
    ...comparison,
    changes,
    backward: from ? withDoubt(backward, flaws.backward ?? gap) : backward,
    forward: to ? withDoubt(forward, flaws.forward ?? gap) : forward,
  };
}

const HOLDER = /^\/(?:\$defs|definitions)\//;
const LATE: CompatibilityVerdict = { verdict: "unknown", reason: { cause: "time" } };

async function open(
  place: DiffOperand | undefined,
  loader: RegistryLoader,
): Promise<Opened | ComparisonObstacle | undefined> {
  if (!place) return undefined;
  const { path, fragment, within, extract } = place;
  const registry = extract ? registryFromExtract(extract) : await loader.registryFor(path);
  const document = registry?.document(path);
  if (!registry || !document) return { cause: "absent", name: path };
  // Between dialects, the same definition stands under another keyword.
  const fragments = [fragment, ...DEFINITION_KEYWORDS.map((keyword) => fragment.replace(HOLDER, `/${keyword}/`))];
  const found = fragments.find((each) => lookUpIn(registry, document, { fragment: each, within }).node) ?? fragment;
  const { node, failure } = lookUpIn(registry, document, { fragment: found, within });
  if (failure) return failure;
  if (node.pointer && !isSchemaAt({ registry, document }, node)) return { cause: "pointer", path, pointer: fragment };
  return { ...place, pointer: node.pointer, registry, document };
}

function at(opened: Opened | undefined): Subject | undefined {
  const node = opened && nodeAt(opened.document, opened.pointer);
  return node && { registry: opened.registry, node };
}

function headOf({ old, updated }: Pair) {
  const [from = null, to = null] = [old, updated].map((each) => each && named(each.registry, each.node));
  return { from, to, changes: [], impact: [] };
}

type Users = Record<"old" | "updated", OuterUsers>;

function judge({ old, updated }: Pair, users: Users, arePaired?: (a: SchemaNode, b: SchemaNode) => boolean) {
  if (!old || !updated) {
    return {
      backward: old ? unpairedVerdict(old, false, users.old) : COMPATIBLE,
      forward: updated ? unpairedVerdict(updated, true, users.updated) : COMPATIBLE,
    };
  }
  const sides = compareSchemas(old, updated);
  const dialects = [old.node.resource.dialect.name, updated.node.resource.dialect.name] as const;
  const other: Change = { path: "", variants: [], kind: "other", ...(dialects[0] !== dialects[1] && { dialects }) };
  // Which of these are real depends on the other comparisons: `settle` decides.
  return { ...sides, changes: [...changesBetween(old, updated, arePaired), other] };
}

/** The users of the new version, and those outside the comparison that still use the old one. */
function impactOf({ old, updated }: Pair, users: Users, place: DiffOperand | undefined) {
  const isCompared = (path: string) =>
    path === updated?.node.document.path ||
    (place?.folder === undefined ? path === place?.path : path.startsWith(place.folder));
  const stayed = old && !place?.extract ? reachOf(old, users.old, "old").filter(({ path }) => !isCompared(path)) : [];
  const impact = [...(updated ? reachOf(updated, users.updated, "new") : []), ...stayed];
  return {
    impact: impact.slice(0, MAX_REACHED),
    ...(impact.length > MAX_REACHED && { impactTruncated: true as const }),
  };
}
