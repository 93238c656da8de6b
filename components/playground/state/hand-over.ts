import { fragmentOf, LONGEST_LINK } from "@/core/share/link";
import { EMPTY_DESK, reduce } from "./desk";
import { loadDraft, saveDraft, sealLargeTexts } from "./storage";

/**
 * Makes a text the tab's draft. Gives the fragment to open the playground with: none, unless storage failed. Undefined
 * where the text doesn't fit in an address either.
 */
export async function handOver(text: string): Promise<string | undefined> {
  const { draft } = await loadDraft();
  const desk = reduce(EMPTY_DESK, { type: "open", draft, linked: { text } });
  await sealLargeTexts(desk);
  if (saveDraft(desk)) return "";
  const fragment = fragmentOf({ text });
  return fragment.length > LONGEST_LINK ? undefined : fragment;
}
