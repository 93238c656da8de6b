const MOST_STEPS = 200;
const MOST_CHARACTERS = 100_000_000;

/** The texts that a text area has held. The browser's own history goes wrong once a script has set the value. */
export function createUndoHistory() {
  let present = "";
  const past: string[] = [];
  const future: string[] = [];
  let lastKind: string | undefined;

  const move = (from: string[], to: string[]) => {
    const text = from.pop();
    if (text === undefined) return undefined;
    to.push(present);
    present = text;
    lastKind = undefined;
    return text;
  };
  return {
    /** `kind` is an input event's `inputType`. A run of typed or deleted characters is one step. */
    record(text: string, kind?: string) {
      if (text === present) return;
      const goesOn = kind === lastKind && /^(?:insert(?:Composition)?Text|deleteContent)/.test(kind ?? "");
      const isOpening = kind === undefined && present === "" && past.length === 0;
      if (!goesOn && !isOpening) past.push(present);
      while (past.length > MOST_STEPS || past.reduce((sum, { length }) => sum + length, 0) > MOST_CHARACTERS) {
        past.shift();
      }
      future.length = 0;
      present = text;
      lastKind = kind;
    },
    undo: () => move(past, future),
    redo: () => move(future, past),
  };
}
