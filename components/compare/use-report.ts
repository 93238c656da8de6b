import { useEffect, useState } from "react";
import { compareVersions, type DiffReport } from "@/core/diff/compare";
import type { VersionsFile } from "@/core/diff/suggestions";
import type { UnreadFile } from "@/core/diff/unread";
import type { RunJob } from "@/core/jobs/jobs";
import { type Alias, mayBeAlias } from "@/core/registry/spellings";
import { readData } from "../browser/read-data";

export type Progress =
  | { readonly status: "working"; readonly done: number; readonly total: number }
  | { readonly status: "failed" }
  /** Without a report while a side is still to be chosen. */
  | { readonly status: "done"; readonly versioned: VersionsFile; readonly report: DiffReport | undefined };

const STARTING: Progress = { status: "working", done: 0, total: 1 };

/** Compares once: give the component a key that changes with what is compared. */
export function useReport(
  run: RunJob,
  from: string | undefined,
  to: string | undefined,
  unread: readonly UnreadFile[],
): Progress {
  const [progress, setProgress] = useState(STARTING);
  useEffect(() => {
    const ended = new AbortController();
    const { signal } = ended;
    const compare = async (): Promise<Progress> => {
      const [paths = [], versioned = []] = await Promise.all([
        readData<string[]>("compare/paths"),
        readData<VersionsFile>("compare/versions"),
      ]);
      if (!from || !to) return { status: "done", versioned, report: undefined };
      const aliases = [from, to].some(mayBeAlias) ? await readData<Alias[]>("targets/aliases") : [];
      const report = await compareVersions(
        (input) => run("diff", input, { signal }),
        { name: from, paths, aliases, unread },
        { name: to, paths, aliases, unread },
        (done, total) => setProgress({ status: "working", done, total }),
      );
      return { status: "done", versioned, report };
    };
    compare().then(setProgress, () => signal.aborted || setProgress({ status: "failed" }));
    return () => ended.abort();
  }, [run, from, to, unread]);
  return progress;
}
