import { type Tab, useControls } from "../context";
import { readFile } from "../read-file";

/** Gives the function that puts a file's text in a tab. */
export function useOpenFile(tab: Tab) {
  const { words, dispatch, notify } = useControls();
  return async (files: readonly File[]) => {
    const read = await readFile(files);
    if (typeof read === "string") return notify({ text: words.badFile[read], tone: "bad" });
    notify(undefined);
    dispatch({ type: "replace", with: tab === "message" ? read : { schema: read.text } });
  };
}
