import { fragmentOf, LONGEST_LINK } from "@/core/share/link";
import type { Shared } from "@/core/share/shared";
import { EMPTY_DESK, reduce } from "./desk";
import { loadDraft, saveDraft, sealLargeTexts } from "./storage";

/**
 * Makes a text the tab's draft. Gives the fragment to open the playground with: none, unless storage failed. Undefined
 * where the text doesn't fit in an address either.
 */
export async function handOver(linked: Shared): Promise<string | undefined> {
  const { draft } = await loadDraft();
  const desk = reduce(EMPTY_DESK, { type: "open", draft, linked });
  await sealLargeTexts(desk);
  if (saveDraft(desk)) return "";
  const fragment = fragmentOf(linked);
  return fragment.length > LONGEST_LINK ? undefined : fragment;
}
