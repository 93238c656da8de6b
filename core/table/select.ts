import { below, type Place, type Tree } from "./tree";

export interface Budget {
  rows: number;
  bytes: number;
}

/** With less room than this, a group that doesn't fit is left folded rather than begun. */
const WORTH_BEGINNING = 60;
const MAX_EFFORT = 400_000;
const MAX_LEVELS = 200;

export interface Selection {
  readonly tree: Tree;
  readonly chosen: Set<Place>;
  /** The variant that a choice shows; undefined where all are shown. */
  picked(choice: Place): Place | undefined;
  bytesOf(place: Place): number;
}

/**
 * Chooses what is below `starts`, level by level, while the budget lasts. Returns the variants that it passed
 * because they aren't picked.
 */
export function chooseLevels(starts: readonly Place[], budget: Budget, selection: Selection): Place[] {
  const { tree, chosen, picked, bytesOf } = selection;
  const passed: Place[] = [];
  const effort = tree.reader.effort();
  const hasStrength = () => tree.reader.effort() - effort < MAX_EFFORT;

  /** How many of `places` fit. */
  const room = (places: readonly Place[]) => {
    let bytes = 0;
    const over = places.findIndex((place, index) => {
      if (index >= budget.rows || !hasStrength()) return true;
      bytes += bytesOf(place);
      return bytes > budget.bytes;
    });
    return over < 0 ? places.length : over;
  };
  const take = (places: readonly Place[]) => {
    for (const place of places) {
      chosen.add(place);
      budget.rows--;
      budget.bytes -= bytesOf(place);
    }
  };

  let level = starts;
  for (let depth = 0; level.length > 0 && depth < MAX_LEVELS; depth++) {
    const groups = [...level];
    const next: Place[] = [];
    const skipped: (readonly Place[])[] = [];
    for (const group of groups) {
      const { places } = below(group, tree);
      if (places.length > budget.rows || room(places) < places.length) {
        skipped.push(places);
        continue;
      }
      take(places);
      chosen.add(group);
      for (const place of places) {
        if (place.kind !== "choice") next.push(place);
        // A variant's rows are on the level of the rows beside its choice.
        else
          for (const variant of below(place, tree).places)
            ((picked(place) ?? variant) === variant ? groups : passed).push(variant);
      }
    }
    const [begun] = skipped;
    if (begun && budget.rows >= WORTH_BEGINNING) take(begun.slice(0, room(begun)).filter(({ kind }) => kind === "row"));
    level = begun ? [] : next;
  }
  return passed;
}

export function chooseWithAncestors(place: Place | undefined, chosen: Set<Place>): void {
  for (let each = place; each; each = each.parent) chosen.add(each);
}
