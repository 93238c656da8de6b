import { realpathSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { watch } from "chokidar";
import { isInside } from "./inside";
import { PACKAGES_FOLDER } from "./list-files";

/** Long enough for an editor's save to finish, and short enough not to be noticed. */
const SETTLE_MILLISECONDS = 25;

const LINK_MILLISECONDS = 1000;

type Stop = () => Promise<void>;

/** Calls `onChange` soon after anything in the folder may have changed. Returns the function that stops it. */
export function watchFolder(directory: string, onChange: () => void, onError: (error: unknown) => void): Stop {
  let root = realpathSync(directory);
  let stop = watchRoot(root, onChange, onError);
  // Many deployments publish by pointing a link, somewhere along the path, at a new checkout. No event tells of that.
  const followLinks = async () => {
    const now = await realpath(directory).catch(() => root);
    if (now === root || !timer) return;
    root = now;
    stop().catch(onError);
    stop = watchRoot(root, onChange, onError);
  };
  let timer = root === resolve(directory) ? undefined : setInterval(followLinks, LINK_MILLISECONDS);
  return () => {
    clearInterval(timer);
    timer = undefined;
    return stop();
  };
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
