import { currentSite, showSite } from "./current-site";
import { openFolder, readFolder } from "./folder/read-folder";
import { watchFolder } from "./folder/watch";
import { createSite } from "./site";
import { UserError } from "./user-error";
import { startWorkers } from "./workers/pool";

/** Makes the folder the current site, and keeps it so through edits. Returns the function that stops it. */
export function followFolder(directory: string, report: (message: string) => void): () => Promise<void> {
  const folder = openFolder(directory);
  const workers = startWorkers();
  showSite(createSite(folder, workers));
  // On another core, while Next loads. If it fails, so will a page's own job, which says why.
  currentSite()
    .run("warmUp", null)
    .catch(() => undefined);
  let lastRefusal: string | undefined;
  const reload = () => {
    const site = currentSite();
    try {
      const next = readFolder(directory, site);
      if (next !== site) showSite(createSite(next, workers, site));
      lastRefusal = undefined;
    } catch (error) {
      const reason = error instanceof UserError ? error.message : String(error);
      if (reason !== lastRefusal) report(`${reason} The site stays as it was until that is fixed.`);
      lastRefusal = reason;
    }
  };
  const stopWatching = watchFolder(directory, reload, (error) => report(`Some edits may not show: ${error}`));
  return async () => {
    await stopWatching();
    currentSite().health.stop();
    await workers.close();
  };
}
