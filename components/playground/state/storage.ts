// Session storage belongs to one tab, and goes when that closes. Texts are packed as in a share link, so that a log of
// many megabytes fits.
import { isArray, type Json, member, stringMember } from "@/core/json/value";
import { fragmentOf } from "@/core/share/link";
import { openLink } from "@/core/share/open-link";
import { siteAddress } from "@/core/site/addresses";
import type { Desk, Work } from "./desk";

/** Sites under one origin share their storage. */
const keyOf = (name: "draft" | "paste") => `schemadex-${name}${siteAddress("")}`;

const packed = new WeakMap<Work, string>();
/** The stored draft as this page left it. */
let lastDraft: string | null = null;

/** False where storage is blocked or full. */
export function saveDraft({ work, shelf }: Desk): boolean {
  const works = [work, ...shelf].map((each) => {
    const fragment = packed.get(each) ?? fragmentOf(each);
    packed.set(each, fragment);
    return { target: each.target, example: each.example, fragment };
  });
  const isStored = store("draft", JSON.stringify(works));
  lastDraft = read("draft");
  return isStored;
}

/** Whether another page of this tab has saved a draft since this one did. */
export function hasNewerDraft(): boolean {
  return read("draft") !== lastDraft;
}

export async function loadDraft(): Promise<Desk | undefined> {
  try {
    const stored: Json = JSON.parse(read("draft") ?? "[]");
    const [work, ...shelf] = (await Promise.all((isArray(stored) ? stored : []).map(unpack))).flat();
    return work && { work, shelf };
  } catch {
    return undefined;
  }
}

async function unpack(stored: Json): Promise<Work[]> {
  const shared = await openLink(stringMember(stored, "fragment") ?? "");
  const example = member(stored, "example");
  if (typeof shared !== "object") return [];
  return [
    { ...shared, target: stringMember(stored, "target"), example: typeof example === "number" ? example : undefined },
  ];
}

/** Leaves a text for the playground. It gives the fragment to open that with: none, unless storage failed. */
export function leavePaste(text: string): string {
  const fragment = fragmentOf({ text });
  return store("paste", fragment) ? "" : fragment;
}

/** The text that was left, once, in the form of a share link's fragment. */
export function takePaste(): string | null {
  const fragment = read("paste");
  if (fragment !== null) sessionStorage.removeItem(keyOf("paste"));
  return fragment;
}

function read(name: "draft" | "paste"): string | null {
  try {
    return sessionStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

function store(name: "draft" | "paste", value: string): boolean {
  try {
    sessionStorage.setItem(keyOf(name), value);
    return true;
  } catch {
    return false;
  }
}
