/** The entries that score above zero. A query touches few of a large index's entries, and costs only as much. */
export interface Scores {
  readonly ids: number[];
  readonly values: number[];
  /** The entry has a term of the query itself, and doesn't just lie in something that has. */
  readonly isDirect: boolean[];
}

type Raise = (id: number, value: number, isDirect: boolean) => void;

/** By entry, its place in the scores at hand, plus one. Every function here leaves it all zero. */
let slots = new Uint32Array(0);

/** The highest score that `offer` gives each entry. */
export function highestOf(entries: number, offer: (raise: Raise) => void): Scores {
  if (slots.length < entries) slots = new Uint32Array(entries);
  const { ids, values, isDirect }: Scores = { ids: [], values: [], isDirect: [] };
  offer((id, value, direct) => {
    if (value <= 0) return;
    const at = (slots[id] ?? 0) - 1;
    if (at < 0) {
      slots[id] = ids.push(id);
      values.push(value);
      isDirect.push(direct);
    } else {
      if (value > (values[at] ?? 0)) values[at] = value;
      if (direct) isDirect[at] = true;
    }
  });
  for (const id of ids) slots[id] = 0;
  return { ids, values, isDirect };
}

/** The higher of the two, where the second counts for `share`. */
export function eitherOf(first: Scores, second: Scores, share: number): Scores {
  if (second.ids.length === 0) return first;
  return highestOf(0, (raise) => {
    for (const [{ ids, values, isDirect }, factor] of [
      [first, 1],
      [second, share],
    ] as const) {
      for (let at = 0; at < ids.length; at++) raise(ids[at] ?? 0, (values[at] ?? 0) * factor, isDirect[at] === true);
    }
  });
}

/** The mean score of the entries that are in every one. */
export function allOf(all: readonly Scores[]): Scores {
  if (all.length === 1 && all[0]) return all[0];
  const { ids, values, isDirect } = all.toSorted((a, b) => a.ids.length - b.ids.length).reduce(sumOfShared);
  return { ids, values: values.map((sum) => sum / all.length), isDirect };
}

function sumOfShared(few: Scores, many: Scores): Scores {
  const shared: Scores = { ids: [], values: [], isDirect: [] };
  for (const [at, id] of few.ids.entries()) slots[id] = at + 1;
  for (let other = 0; other < many.ids.length; other++) {
    const id = many.ids[other] ?? 0;
    const at = (slots[id] ?? 0) - 1;
    if (at < 0) continue;
    shared.ids.push(id);
    shared.values.push((few.values[at] ?? 0) + (many.values[other] ?? 0));
    shared.isDirect.push(few.isDirect[at] === true || many.isDirect[other] === true);
  }
  for (const id of few.ids) slots[id] = 0;
  return shared;
}

/** The direct hits with the highest scores. Of equals, the earlier entry comes first. */
export function bestOf({ ids, values, isDirect }: Scores, limit: number): number[] {
  const top: { id: number; score: number }[] = [];
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] ?? 0;
    const score = values[at] ?? 0;
    const last = top[limit - 1];
    if (!isDirect[at] || (last && (last.score > score || (last.score === score && last.id < id)))) continue;
    const before = top.findLastIndex((other) => other.score > score || (other.score === score && other.id < id));
    top.splice(before + 1, 0, { id, score });
    if (top.length > limit) top.pop();
  }
  return top.map(({ id }) => id);
}
