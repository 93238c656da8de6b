import type { Session } from "./protocols/json-rpc/session";

/** Where one part of a long log ended: what the next part needs to go on. */
export interface Checkpoint {
  readonly lines: number;
  readonly messages: number;
  /** By channel. */
  readonly sessions: Map<string, Session>;
}

export const START: Checkpoint = { lines: 0, messages: 0, sessions: new Map() };
