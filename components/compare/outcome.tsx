import { ArrowRight, FileBraces, Folder, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { suggestPairs, type VersionsFile } from "@/core/diff/suggestions";
import type { UnreadFile } from "@/core/diff/unread";
import { describeObstacle } from "@/i18n/changes";
import { Sentence } from "../ui/sentence";
import { useComparing } from "./context";
import { Failure } from "./failure";
import { ReportView } from "./report-view";
import { useReport } from "./use-report";
import { ViewLink } from "./view-link";

const MAX_SUGGESTIONS = 30;

interface Props {
  unread: readonly UnreadFile[];
  onRetry(): void;
  children: ReactNode;
}

/** All that stands below the pickers. `children` go beside a report's totals. */
export function Outcome({ unread, onRetry, children }: Props) {
  const { language, view, run, text } = useComparing();
  const progress = useReport(run, view.from, view.to, unread);
  if (progress.status === "working") {
    return (
      <p role="status" className="flex items-center justify-center gap-2 py-16 text-sm text-muted">
        <LoaderCircle className="motion-safe:animate-spin" />
        {progress.total > 1 ? text.progress(progress.done, progress.total) : text.loading}
      </p>
    );
  }
  if (progress.status === "failed") return <Failure onRetry={onRetry}>{text.failed}</Failure>;
  const { report, versioned } = progress;
  if (report && "comparisons" in report) return <ReportView comparisons={report.comparisons}>{children}</ReportView>;
  return (
    <>
      {report ? (
        <p role="alert" className="notice tone-bad">
          <Sentence text={describeObstacle(report.obstacle, language)} /> {text.chooseOther}
        </p>
      ) : (
        <p className="notice">{text.chooseBoth}</p>
      )}
      <Suggestions versioned={versioned} chosen={report ? undefined : (view.from ?? view.to)} />
    </>
  );
}

function Suggestions({ versioned, chosen }: { versioned: VersionsFile; chosen: string | undefined }) {
  const { text } = useComparing();
  const pairs = suggestPairs(versioned, chosen).slice(0, MAX_SUGGESTIONS);
  if (pairs.length === 0) return null;
  return (
    <section aria-labelledby="suggestions">
      <h2 id="suggestions" className="eyebrow mb-2">
        {text.suggestions}
      </h2>
      <ul className="grid grid-cols-1 gap-2 md:grid-cols-2 xl:grid-cols-3">
        {pairs.map(({ from, to }) => (
          <li key={`${from} ${to}`} className="grid">
            <ViewLink
              to={{ from, to }}
              className="card grid grid-cols-[auto_minmax(0,1fr)] content-center items-center gap-x-2.5 gap-y-1 px-4 py-3 font-mono text-code wrap-anywhere hover:border-accent"
            >
              {to.endsWith("/") ? <Folder className="text-muted" /> : <FileBraces className="text-muted" />}
              <span className="text-muted">{from}</span> <ArrowRight className="text-muted" /> {to}
            </ViewLink>
          </li>
        ))}
      </ul>
    </section>
  );
}
