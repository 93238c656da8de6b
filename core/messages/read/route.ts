import type { Route } from "./piece";

const WAYS: readonly [RegExp, Route["way"]][] = [
  [/from client|client ?(?:-+>|=>|→|to )|to server|server ?(?:<-+|←)|\bC ?(?:-+>|→) ?S\b|\bclient\]?:? *$/i, "client"],
  [/from server|server ?(?:-+>|=>|→|to )|to client|client ?(?:<-+|←)|\bS ?(?:-+>|→) ?C\b|\bserver\]?: *$/i, "server"],
  [/<-|<=|<<|←|^\s*< |\b(?:recv|receiv(?:e|ed|ing)|incoming)\b/i, "in"],
  [/->|=>|>>|→|\b(?:sen[dt]|sending|outgoing)\b/i, "out"],
];
/** Claude Desktop writes the name of the server beside the level. */
const CHANNEL = /\[([^\]]+)\] \[(?:info|debug)\] Message from|\[(?:info|debug)\] \[([^\]]+)\] Message from/;

/** What the text before a message on its line says. */
export function routeIn(prefix: string): Route {
  const near = prefix.slice(-200);
  const channel = CHANNEL.exec(near);
  return { way: WAYS.find(([pattern]) => pattern.test(near))?.[1], channel: channel?.[1] ?? channel?.[2] };
}
