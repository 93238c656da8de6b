import type { Route } from "./piece";

const ARROW = " ?(?:-+>|=>|→|-?to[ -]|_to_)";
const BACK = " ?(?:<-+|←)";
const from = (side: string, other: string) =>
  new RegExp(
    `from[ =](?:${side})|\\b(?:${side})(?:${ARROW}| sen[dt])|to[ =](?:${other})|\\b(?:${other})(?:${BACK}| receiv)`,
    "i",
  );
const WAYS: readonly [RegExp, Route["way"]][] = [
  [from("client|editor", "server"), "client"],
  [from("server", "client|editor"), "server"],
  [/\bC ?(?:-+>|→) ?S\b|\bclient\]?:? *$|\b(?:dir|direction|sender)=client/i, "client"],
  [/\bS ?(?:-+>|→) ?C\b|\bserver\]?: *$|\b(?:dir|direction|sender)=server/i, "server"],
  [/<-|<=|<<|←|^\s*< |\b(?:recv|receiv(?:e|ed|ing)|incoming|inbound|(?:dir|direction)=in)\b/i, "in"],
  [/->|=>|>>|→|\b(?:sen[dt]|sending|outgoing|outbound|(?:dir|direction)=out)\b/i, "out"],
];
const CHANNELS = [
  // Claude Desktop writes the name of the server beside the level.
  /\[([^\]]+)\] \[(?:info|debug)\] Message from|\[(?:info|debug)\] \[([^\]]+)\] Message from/,
  // `docker compose logs` and `kubectl logs --prefix`
  /^([a-z][\w.-]*[-_]\d+) +\| |^\[(pod\/[^\]]+)\] /,
  /\bsession(?:[-_ ]?id)?(?:=|: ?)"?([\w-]+)/i,
];

/** What the text around a message says. `lead` is what stands straight before it, where a line holds several. */
export function routeIn(prefix: string, lead = prefix): Route {
  const near = lead.slice(-200);
  const names = CHANNELS.flatMap((pattern) => pattern.exec(prefix.slice(0, 400))?.slice(1) ?? []);
  const way = wayIn(near);
  const label = near.replace(/\d+/g, "0").trim();
  const isAnnounced = way === "client" || way === "server" || (way && wayIn(label.split(" ").at(-1) ?? "") === way);
  return { way, channel: names.join(" ").trim() || undefined, label, isAnnounced };
}

function wayIn(text: string): Route["way"] {
  return WAYS.find(([pattern]) => pattern.test(text))?.[1];
}
