import type { ComparisonGroup } from "@/core/diff/groups";
import { count, number } from "./format";

const groups: Record<ComparisonGroup, string> = {
  removed: "Removed",
  changed: "Changed",
  added: "Added",
  reworded: "Only texts changed",
  unchanged: "Unchanged",
};

/** The compare page, and the version switch. */
export const compare = {
  title: "Compare versions",
  intro: "See what changed, and whether it breaks anyone. Each break comes with a message that shows it.",
  old: "Old version",
  updated: "New version",
  choose: "Choose a schema",
  swap: "Swap the versions",
  wholeFolders: "Compare the whole folders",
  needsScript: "Comparing runs in your browser, and needs JavaScript.",
  chooseBoth: "Choose two schemas above. They needn't be versions of each other.",
  suggestions: "Versions in this registry",
  loading: "Comparing…",
  progress: (done: number, total: number) => `Comparing file ${number(done + 1)} of ${number(total)}…`,
  failed: "The comparison could not be loaded. Check your connection.",
  retry: "Try again",
  chooseOther: "Choose another schema above.",

  questions: { backward: "Does old data fit the new version?", forward: "Does new data fit the old version?" },
  schemas: "Compared schemas",
  filter: "Filter by name",
  noMatches: "No name matches.",
  groups,
  showAll: (total: number) => `Show all ${number(total)}`,
  onlyOld: "Only the old version accepts",
  onlyNew: "Only the new version accepts",
  tryOld: "Try on the old version",
  tryNew: "Try on the new version",

  changes: "Changes",
  property: "Property",
  change: "Change",
  noChanges: "No changes: both versions describe the same data in the same words.",
  noListedChanges: "The tables of both versions are the same.",
  impact: "Impact",
  reaches: "These schemas use it, so the change reaches them",
  stillOld: "These schemas still use the old version",
  noImpact: "No other schema uses it.",
  indirect: "indirect",
  nearestOnly: "Only the nearest are listed.",
  source: "Source",
  sameSource: "The source is the same.",
  sourceFailed: "The source could not be shown.",
  sameLines: (lines: number) => `Show ${count(lines, "unchanged line", "unchanged lines")}`,
  moreLines: "Show more lines",

  version: "Version",
  absentIn: (version: string) => `${version} doesn't have this definition`,
  outdated: (version: string) => `This is an older version: ${version}.`,
  goneIn: (version: string) => `The newest, ${version}, no longer has this definition.`,
  toNewest: (version: string) => `Go to ${version}`,
  compareWith: (version: string) => `Compare with ${version}`,
};
