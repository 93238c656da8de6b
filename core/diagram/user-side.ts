import type { Card, User } from "../links/cards";
import { targetReadings } from "../registry/target";
import type { Arrow, Box, BoxRow, Cards, End } from "./model";
import { pageOfList } from "./paging";
import { type DiagramView, keyOf } from "./view";

const MOST_USERS_DRAWN = 7;
const GROUP_PAGE = 14;
const MOST_FIELDS = 3;

/**
 * Those that use the subject, to its left, and the users of those that the reader has opened. `drawn` has the boxes
 * that are there already; the result has the subject's anew, with its switch.
 */
export function userSide(subject: Card, drawn: readonly Box[], cards: Cards, view: DiagramView) {
  const boxes = new Map(drawn.map((box) => [box.id, box]));
  const arrows: Arrow[] = [];
  const switchOf = (part: "user" | "users", target: string) => {
    const key = keyOf(part, target, subject.path);
    return { key, isOn: view.flipped.has(key) !== (part === "users" && target === subject.target) };
  };
  const queue = [subject];

  /** A user shows only the fields that lead towards the subject. */
  const draw = ({ target, name, fields }: User, used: Card, to: End) => {
    const id = `card:${target}`;
    const card = cards.get(target);
    if (card && !boxes.has(id)) queue.push(card);
    const box: Box = boxes.get(id) ?? { id, role: "user", target, name, card, rows: [] };
    if (box.role !== "user") {
      // A row that shows this use has its arrow already.
      if (!box.rows.some((row) => row.to === used.target && row.branch?.isOn !== false))
        arrows.push({ from: { box: id }, to, kind: "use" });
      return;
    }
    const rows = shortened(fields).map((field): BoxRow => ({ ...field, type: used.name }));
    boxes.set(id, { ...box, rows: [...box.rows, ...rows] });
    for (const row of rows.keys()) arrows.push({ from: { box: id, row: box.rows.length + row }, to, kind: "use" });
  };

  for (const card of queue) {
    const box = boxes.get(`card:${card.target}`);
    if (!box || card.users.length === 0) continue;
    const users = { ...switchOf("users", card.target), count: card.users.length };
    boxes.set(box.id, { ...box, users });
    if (!users.isOn) continue;
    if (card.users.length <= MOST_USERS_DRAWN) {
      for (const user of card.users) draw(user, card, { box: box.id });
      continue;
    }
    const labels = ({ fields }: User) => fields.map(({ label }) => label).join(", ");
    const textOf = (user: User) => `${user.name} ${user.target} ${labels(user)}`;
    const { items, paging } = pageOfList(card.users, { key: users.key, size: GROUP_PAGE, textOf }, view);
    // Names repeat between files, such as the versions of one schema.
    const isAmbiguous = (user: User) => card.users.some((other) => other !== user && other.name === user.name);
    const rows = items.map((user) => ({
      label: isAmbiguous(user) ? (targetReadings(user.target).at(-1)?.path ?? "") : labels(user),
      type: user.name,
      to: user.target,
      branch: switchOf("user", user.target),
    }));
    const id = `group:${card.target}`;
    boxes.set(id, { id, role: "group", target: card.target, name: card.name, card, rows, paging });
    arrows.push({ from: { box: id }, to: { box: box.id }, kind: "use" });
    for (const [row, user] of items.entries()) if (rows[row]?.branch.isOn) draw(user, card, { box: id, row });
  }
  return { boxes: [...boxes.values()], arrows };
}

/** Past the limit, the last row stands for all the others. */
function shortened(fields: User["fields"]): User["fields"] {
  if (fields.length <= MOST_FIELDS) return fields;
  return [...fields.slice(0, MOST_FIELDS - 1), { label: `+${fields.length - MOST_FIELDS + 1}`, kind: "keyword" }];
}
