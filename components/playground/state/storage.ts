// Session storage belongs to one tab, and goes when that closes. Texts are packed as in a share link, except large ones
// that the vault has taken.

import { isArray, type Json, member, stringMember } from "@/core/json/value";
import { entryOf } from "@/core/memoized";
import { fragmentOf } from "@/core/share/link";
import { openLink } from "@/core/share/open-link";
import { siteAddress } from "../../addresses";
import { isLarge } from "../large-text";
import { type Desk, isUsersOwn, type Work } from "./desk";
import { discard, isHeld, seal, type Ticket, ticketFrom, unseal } from "./large-drafts";

/** `outdated` is there while the user has had a newer text than the draft. */
type Slot = "draft" | "outdated";

/** Sites under one origin share their storage. */
const keyOf = (slot: Slot) => `schemadex-${slot}${siteAddress("")}`;

const tickets = new Map<string, Ticket>();
const packed = new WeakMap<Work, string>();
const storedState = () => `${read("outdated")} ${read("draft")}`;
/** As this page left it. */
let lastState: string | undefined;

const largeTexts = ({ work, shelf }: Desk) =>
  [work, ...shelf].flatMap(({ text, schema = "" }) => [text, schema].filter(isLarge));

/** False where one of them is not in the vault afterwards, and would have to be packed. */
export async function sealLargeTexts(desk: Desk): Promise<boolean> {
  for (const text of largeTexts(desk)) {
    const known = tickets.get(text);
    // A duplicate of this tab has the same tickets, and may have discarded one.
    if (known && (await isHeld(known))) continue;
    tickets.delete(text);
    const ticket = await seal(text);
    if (!ticket) return false;
    tickets.set(text, ticket);
  }
  return true;
}

/** False where storage is blocked or full. */
export function saveDraft(desk: Desk): boolean {
  if (!store("draft", JSON.stringify([desk.work, ...desk.shelf].map(pack)))) return false;
  sessionStorage.removeItem(keyOf("outdated"));
  lastState = storedState();
  const inUse = largeTexts(desk);
  for (const [text, ticket] of tickets) {
    if (inUse.includes(text)) continue;
    tickets.delete(text);
    discard(ticket);
  }
  return true;
}

/** Keeps the stored draft from being taken for the latest. */
export function markOutdated(): void {
  // Where even that doesn't fit, the note takes the place of the draft.
  if (!store("outdated", "1") && store("draft", "")) store("outdated", "1");
  lastState = storedState();
}

/** Whether another page of this tab has saved a draft since this one did. */
export function hasNewerDraft(): boolean {
  return storedState() !== lastState;
}

/** With `isIncomplete`, a text could not be kept. If that was the latest, the work is an empty one for `target`. */
export async function loadDraft(target?: string): Promise<{ draft: Desk | undefined; isIncomplete: boolean }> {
  const works = await Promise.all(storedEntries().map(unpack));
  if (read("outdated") !== null) works.unshift(undefined);
  const [work = { text: "", target }, ...shelf] = works;
  const draft = { work, shelf: shelf.filter((each) => each !== undefined).filter(isUsersOwn) };
  return { draft: works.length > 0 ? draft : undefined, isIncomplete: works.includes(undefined) };
}

function storedEntries(): readonly Json[] {
  try {
    const stored: Json = JSON.parse(read("draft") ?? "[]");
    return isArray(stored) ? stored : [];
  } catch {
    return [];
  }
}

function pack(work: Work) {
  const { target, example, text, schema } = work;
  const [sealedText, sealedSchema] = [tickets.get(text), tickets.get(schema ?? "")];
  if (sealedText || sealedSchema) {
    const rest = { ...work, text: sealedText ? "" : text, schema: sealedSchema ? undefined : schema };
    return { target, example, fragment: fragmentOf(rest), sealedText, sealedSchema };
  }
  const fragment = entryOf(packed, work, () => fragmentOf(work));
  return { target, example, fragment };
}

async function unpack(stored: Json): Promise<Work | undefined> {
  const shared = await openLink(stringMember(stored, "fragment") ?? "");
  if (typeof shared !== "object") return undefined;
  const example = member(stored, "example");
  const work = {
    ...shared,
    target: stringMember(stored, "target"),
    example: typeof example === "number" ? example : undefined,
  };
  for (const [field, name] of [
    ["text", "sealedText"],
    ["schema", "sealedSchema"],
  ] as const) {
    const ticket = ticketFrom(member(stored, name));
    if (!ticket) continue;
    const text = await unseal(ticket);
    if (text === undefined) return undefined;
    tickets.set(text, ticket);
    work[field] = text;
  }
  return work;
}

function read(slot: Slot): string | null {
  try {
    return sessionStorage.getItem(keyOf(slot));
  } catch {
    return null;
  }
}

function store(slot: Slot, value: string): boolean {
  try {
    sessionStorage.setItem(keyOf(slot), value);
    return true;
  } catch {
    return false;
  }
}
