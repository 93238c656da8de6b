import { newSession, type Session } from "./conversation/session";

type Entries<Of> = Of extends Map<infer Key, infer Value> ? [Key, Value][] : Of;

/** Where one part of a long log ended, as plain JSON: what the next part needs to go on. */
export interface Checkpoint {
  readonly lines: number;
  readonly messages: number;
  readonly sessions: readonly [channel: string, { [Name in keyof Session]: Entries<Session[Name]> }][];
}

export const START: Checkpoint = { lines: 0, messages: 0, sessions: [] };

/** The conversations of a log, by channel. */
export function restoreSessions({ sessions: saved }: Checkpoint) {
  const sessions = new Map<string, Session>(
    saved.map(([channel, each]) => [channel, { ...each, open: new Map(each.open), tools: new Map(each.tools) }]),
  );
  return {
    on(channel = ""): Session {
      const session = sessions.get(channel) ?? newSession();
      sessions.set(channel, session);
      return session;
    },
    save: (): Checkpoint["sessions"] =>
      [...sessions].map(([channel, each]) => [channel, { ...each, open: [...each.open], tools: [...each.tools] }]),
  };
}
