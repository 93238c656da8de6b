import { isWithin } from "../json/pointer";
import type { Card } from "../links/cards";
import { formatTarget, targetReadings } from "../registry/target";

/** The card of a target, or else of the innermost definition or root around it. */
export async function findCard(
  target: string,
  cardsAt: (path: string) => Promise<readonly Card[] | undefined>,
): Promise<Card | undefined> {
  let around: Card | undefined;
  // A `#` nearly always starts a pointer, so that reading saves a request.
  for (const { path, pointer } of targetReadings(target).reverse()) {
    const cards = (await cardsAt(path)) ?? [];
    const exact = cards.find((card) => card.target === formatTarget(path, pointer));
    if (exact) return exact;
    around ??= cards
      .filter((card) => isWithin(pointer, card.target.slice(path.length + 1)))
      .sort((a, b) => b.target.length - a.target.length)[0];
  }
  return around;
}
