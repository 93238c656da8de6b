import { below, type TablePlace, type Tree } from "./tree";

export interface TableBudget {
  readonly rows: number;
  readonly bytes: number;
}

/** What a reader has asked to see. It only adds to the upper levels, so nothing that was shown folds again. */
export interface Wishes {
  /** The index of the picked variant, by the path of its choice. */
  readonly picks?: ReadonlyMap<string, number>;
  /** By the path of a row or a choice, how many entries to have below it at least. */
  readonly opened?: ReadonlyMap<string, number>;
}

export interface RowSelection {
  readonly tree: Tree;
  readonly chosen: Set<TablePlace>;
  /** All variants are shown at once, not just one of each choice. */
  readonly everyVariant: boolean;
  bytesOf(place: TablePlace): number;
}

type Room = { -readonly [Key in keyof TableBudget]: number };

const UNPICKED_ROWS = 200;
const PICKED_BUDGET: TableBudget = { rows: 200, bytes: 400_000 };
/** With less room than this, a group that doesn't fit is left folded rather than begun. */
const WORTH_BEGINNING = 60;
const MAX_EFFORT = 300_000;
const MAX_LEVELS = 200;

/** Chooses what is seen first. The bytes that are left go to the variants that a reader may pick next. */
export function chooseUpperLevels(root: TablePlace, budget: TableBudget, selection: RowSelection): void {
  const room = { rows: budget.rows, bytes: budget.bytes - selection.bytesOf(root) };
  let unpicked = chooseLevels([root], room, selection);
  room.rows = UNPICKED_ROWS;
  while (unpicked.length > 0) unpicked = chooseLevels(unpicked, room, selection);
}

export function chooseWished(place: TablePlace, wishes: Wishes, selection: RowSelection, isNew = false): void {
  const { tree, chosen } = selection;
  const group = below(place, tree);
  const count = wishes.opened?.get(place.path) ?? 0;
  if (place.kind !== "choice" && !group.isMade && count === 0) return;
  const { places } = group;
  if (place.kind === "choice") {
    const pick = wishes.picks?.get(place.path);
    const variant = places[pick ?? 0] ?? places[0];
    if (!variant) return;
    if (isNew || pick !== undefined) chooseLevels([variant], { ...PICKED_BUDGET }, selection);
    chosen.add(variant);
    chooseWished(variant, wishes, selection);
    return;
  }
  for (const [index, each] of places.entries()) {
    const isNew = index < count && !chosen.has(each);
    if (isNew) chosen.add(each);
    if (chosen.has(each)) chooseWished(each, wishes, selection, isNew);
  }
}

export function chooseWithAncestors(place: TablePlace | undefined, chosen: Set<TablePlace>): void {
  for (let each = place; each; each = each.parent) chosen.add(each);
}

/** Chooses what is below `starts`, level by level while there is room. Returns the variants that it passed. */
function chooseLevels(starts: readonly TablePlace[], room: Room, selection: RowSelection): TablePlace[] {
  const { tree, chosen, everyVariant, bytesOf } = selection;
  const passed: TablePlace[] = [];
  const maxEffort = tree.reader.effort() + MAX_EFFORT;
  const fitting = (places: readonly TablePlace[]) => {
    let bytes = 0;
    const over = places.findIndex((place, index) => {
      if (index >= room.rows || tree.reader.effort() > maxEffort) return true;
      bytes += bytesOf(place);
      return bytes > room.bytes;
    });
    return over < 0 ? places : places.slice(0, over);
  };
  const take = (group: TablePlace, places: readonly TablePlace[]) => {
    // A variant is described only once it is chosen.
    if (!chosen.has(group)) room.bytes -= bytesOf(group);
    for (const place of [group, ...places]) chosen.add(place);
    room.rows -= places.length;
    for (const place of places) room.bytes -= bytesOf(place);
  };

  let level = starts;
  for (let depth = 0; level.length > 0 && depth < MAX_LEVELS; depth++) {
    const groups = [...level];
    const next: TablePlace[] = [];
    let skipped: TablePlace | undefined;
    let longest = Number.POSITIVE_INFINITY;
    for (const group of groups) {
      const inside = below(group, tree);
      const places = inside.size <= Math.min(room.rows, longest) && room.bytes >= 0 ? inside.places : undefined;
      if (!places || fitting(places) !== places) {
        skipped ??= group;
        // Weighing a group means describing it. Of hundreds that are all too large, one is enough.
        longest = Math.min(longest, Math.max(WORTH_BEGINNING, inside.size - 1));
        continue;
      }
      take(group, places);
      for (const place of places) {
        const variants = place.kind === "choice" ? below(place, tree).places : [];
        // A variant's rows are on the level of the rows beside its choice.
        for (const [index, variant] of variants.entries())
          (everyVariant || index === 0 ? groups : passed).push(variant);
        if (place.kind === "row") next.push(place);
      }
    }
    const begun = skipped && room.rows >= WORTH_BEGINNING ? fitting(below(skipped, tree).places) : [];
    if (skipped && begun.length > 0) take(skipped, begun);
    level = skipped ? [] : next;
  }
  return passed;
}
