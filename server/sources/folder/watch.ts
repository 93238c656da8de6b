import { realpathSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { watch } from "chokidar";
import { isInside } from "../../folder/inside";
import { PACKAGES_FOLDER } from "../../folder/list-files";

/** Long enough for an editor's save to finish, and short enough not to be noticed. */
const SETTLE_MILLISECONDS = 25;

const LOOK_MILLISECONDS = 1000;

type Stop = () => Promise<void>;

/** Calls `onChange` soon after anything in the folder may have changed. Returns the function that stops it. */
export function watchFolder(directory: string, onChange: () => void, onError: (error: unknown) => void): Stop {
  let isDeaf = false;
  const fail = (error: unknown) => {
    if (!isDeaf) onError(error);
    isDeaf = true;
  };
  let watched = identify(directory);
  let stop = watched && watchRoot(watched.root, onChange, fail);
  // Deployments publish by renaming a folder or pointing a link, anywhere along the path. No event tells of that.
  const timer = setInterval(() => {
    const now = identify(directory);
    if (now?.identity === watched?.identity) return isDeaf && onChange();
    watched = now;
    stop?.().catch(fail);
    stop = now && watchRoot(now.root, onChange, fail);
    onChange();
  }, LOOK_MILLISECONDS);
  return async () => {
    clearInterval(timer);
    await stop?.();
  };
}

/** Which folder a path leads to now. A new one may get the number of one that was removed, but not its time of birth. */
function identify(directory: string): { root: string; identity: string } | undefined {
  try {
    const root = realpathSync(directory);
    const { dev, ino, birthtimeMs, mode } = statSync(root);
    return { root, identity: [root, dev, ino, birthtimeMs, mode].join() };
  } catch {
    return undefined;
  }
}

function watchRoot(root: string, onChange: () => void, onError: (error: unknown) => void): Stop {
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
