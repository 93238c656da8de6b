/** The entries that score above zero. A query touches few of a large index's entries, and costs only as much. */
export interface Scores {
  readonly ids: Uint32Array;
  readonly values: Float64Array;
  /** 1 where the entry has a term of the query itself, and doesn't just lie in something that has. */
  readonly direct: Uint8Array;
}

type Raise = (id: number, value: number, direct: number) => void;

/** By entry, its place in the scores at hand, plus one. Every function here leaves it all zero. */
let slots = new Uint32Array(0);
/** Room to gather scores in, as growing a list for a frequent word costs more than scoring it. */
let room = emptyScores(0);

function emptyScores(length: number): Scores {
  return { ids: new Uint32Array(length), values: new Float64Array(length), direct: new Uint8Array(length) };
}

function gathered(count: number): Scores {
  return { ids: room.ids.slice(0, count), values: room.values.slice(0, count), direct: room.direct.slice(0, count) };
}

function clearSlots({ ids }: Scores): void {
  for (let at = 0; at < ids.length; at++) slots[ids[at] ?? 0] = 0;
}

/** The highest score that `offer` gives each entry. */
export function highestOf(entries: number, offer: (raise: Raise) => void): Scores {
  if (slots.length < entries) [slots, room] = [new Uint32Array(entries), emptyScores(entries)];
  const { ids, values, direct } = room;
  let count = 0;
  offer((id, value, isDirect) => {
    if (value <= 0) return;
    const at = (slots[id] ?? 0) - 1;
    if (at < 0) {
      ids[count] = id;
      values[count] = value;
      direct[count] = isDirect;
      slots[id] = ++count;
    } else {
      if (value > (values[at] ?? 0)) values[at] = value;
      if (isDirect) direct[at] = 1;
    }
  });
  const scores = gathered(count);
  clearSlots(scores);
  return scores;
}

/** The higher of the two, where the second counts for `share`. */
export function eitherOf(first: Scores, second: Scores, share: number): Scores {
  if (second.ids.length === 0) return first;
  return highestOf(0, (raise) => {
    for (const [{ ids, values, direct }, factor] of [
      [first, 1],
      [second, share],
    ] as const) {
      for (let at = 0; at < ids.length; at++) raise(ids[at] ?? 0, (values[at] ?? 0) * factor, direct[at] ?? 0);
    }
  });
}

/** The mean score of the entries that are in every one. */
export function allOf(all: readonly Scores[]): Scores {
  if (all.length === 1 && all[0]) return all[0];
  const { ids, values, direct } = all.toSorted((a, b) => a.ids.length - b.ids.length).reduce(sumOfShared);
  return { ids, values: values.map((sum) => sum / all.length), direct };
}

function sumOfShared(few: Scores, many: Scores): Scores {
  const { ids, values, direct } = room;
  let count = 0;
  for (let at = 0; at < few.ids.length; at++) slots[few.ids[at] ?? 0] = at + 1;
  for (let other = 0; other < many.ids.length; other++) {
    const id = many.ids[other] ?? 0;
    const at = (slots[id] ?? 0) - 1;
    if (at < 0) continue;
    ids[count] = id;
    values[count] = (few.values[at] ?? 0) + (many.values[other] ?? 0);
    direct[count++] = (few.direct[at] ?? 0) | (many.direct[other] ?? 0);
  }
  clearSlots(few);
  return gathered(count);
}

/** The direct hits with the highest scores. Of equals, the earlier entry comes first. */
export function bestOf({ ids, values, direct }: Scores, limit: number): number[] {
  const top: { id: number; score: number }[] = [];
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] ?? 0;
    const score = values[at] ?? 0;
    const last = top[limit - 1];
    if (!direct[at] || (last && (last.score > score || (last.score === score && last.id < id)))) continue;
    const before = top.findLastIndex((other) => other.score > score || (other.score === score && other.id < id));
    top.splice(before + 1, 0, { id, score });
    if (top.length > limit) top.pop();
  }
  return top.map(({ id }) => id);
}
