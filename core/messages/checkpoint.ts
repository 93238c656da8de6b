import { newSession, type Session } from "./protocols/json-rpc/session";

type Entries<Of> = Of extends Map<infer Key, infer Value> ? [Key, Value][] : Of;

/** Where one part of a long log ended, as plain JSON: what the next part needs to go on. */
export interface Checkpoint {
  readonly lines: number;
  readonly messages: number;
  readonly sessions: readonly [channel: string, { [Name in keyof Session]: Entries<Session[Name]> }][];
}

/** Past this many, the conversation that has been silent longest is forgotten. */
const MOST_SESSIONS = 200;

export const START: Checkpoint = { lines: 0, messages: 0, sessions: [] };

/** The conversations of a log, by channel. */
export function restoreSessions({ sessions: saved }: Checkpoint) {
  const sessions = new Map<string, Session>(
    saved.map(([channel, each]) => [
      channel,
      { ...each, open: new Map(each.open), tools: new Map(each.tools), tasks: new Map(each.tasks) },
    ]),
  );
  return {
    on(channel = ""): Session {
      // A server may log the handshake before the session has a name.
      const session = sessions.get(channel) ?? { ...newSession(), revision: sessions.get("")?.revision };
      sessions.delete(channel);
      sessions.set(channel, session);
      if (sessions.size > MOST_SESSIONS) sessions.delete(sessions.keys().next().value ?? "");
      return session;
    },
    save: (): Checkpoint["sessions"] =>
      [...sessions].map(([channel, each]) => [
        channel,
        { ...each, open: [...each.open], tools: [...each.tools], tasks: [...each.tasks] },
      ]),
  };
}
