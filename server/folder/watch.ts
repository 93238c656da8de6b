import { realpathSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { watch } from "chokidar";
import { isInside } from "./inside";
import { PACKAGES_FOLDER } from "./list-files";

/** Long enough for an editor's save to finish, and short enough not to be noticed. */
const SETTLE_MILLISECONDS = 25;

/** Calls `onChange` soon after anything in the folder may have changed. Returns the function that stops it. */
export function watchFolder(
  directory: string,
  onChange: () => void,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const root = realpathSync(directory);
  // The parent is watched too, because a checkout may remove the folder and make it anew.
  const parent = dirname(root);
  let timer: NodeJS.Timeout | undefined;
  const changed = () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      onChange();
    }, SETTLE_MILLISECONDS);
  };
  // A folder's watcher reports on the files in it, so a large registry needs no watcher per file.
  const watcher = watch(parent, {
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored(path, stats) {
      const [full, name] = [resolve(path), basename(path)];
      if (full === parent || full === root) return false;
      return !isInside(full, root) || name.startsWith(".") || name === PACKAGES_FOLDER || stats?.isFile() === true;
    },
  });
  watcher.on("raw", (_, name, details) => {
    const inParent =
      typeof details === "object" && details && "watchedPath" in details && details.watchedPath === parent;
    if (!inParent || name === basename(root)) changed();
  });
  watcher.on("all", changed).on("ready", changed).on("error", onError);
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
