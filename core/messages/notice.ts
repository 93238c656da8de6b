import type { Position } from "../json/lines";
import type { ReadProblem } from "../json/read-problem";

/** What can be wrong with a message apart from what its schema says. */
export type Notice =
  // Reading
  | { readonly code: "unreadable"; readonly problem: ReadProblem }
  | { readonly code: "shortened"; readonly mark: string }
  | { readonly code: "python"; readonly words: readonly string[]; readonly quotes: boolean }
  | { readonly code: "cut-off" | "no-start" | "no-braces" | "no-message" | "several-values" | "spread-value" }
  | { readonly code: "not-strict-json" | "lost-character" | "unescaped" }
  | { readonly code: "duplicate-key"; readonly name: string }
  | { readonly code: "rounded-number"; readonly written: string; readonly read: string }
  // Finding its schema
  | { readonly code: "unknown-target"; readonly target: string }
  | ({ readonly code: "unreadable-schema"; readonly problem: ReadProblem } & Position)
  | { readonly code: "unidentified" }
  | { readonly code: "unknown-address" | "missing-schema-file"; readonly address: string }
  | { readonly code: "ambiguous-address"; readonly address: string; readonly paths: readonly string[] }
  | { readonly code: "older-version"; readonly accepting: string; readonly newest: string }
  // Limits
  | { readonly code: "too-many-errors"; readonly limit: number }
  | { readonly code: "timed-out"; readonly patterns: readonly string[] }
  | { readonly code: "not-checked" | "rest-not-checked" }
  // Conversations
  | {
      readonly code: "unknown-method";
      readonly method: string;
      readonly suggestion?: string;
      /** The revision that the log names, and those that do have the method. */
      readonly revision?: string;
      readonly elsewhere: readonly string[];
    }
  | { readonly code: "missing-revision" | "unversioned-schemas"; readonly revision: string; readonly command: string }
  | { readonly code: "no-result-schema"; readonly method: string }
  | { readonly code: "no-request"; readonly id: string; readonly meant?: string }
  | { readonly code: "reused-id"; readonly id: string; readonly line: number }
  | { readonly code: "result-and-error" | "notification-with-id" }
  | { readonly code: "no-batches"; readonly revision: string }
  | { readonly code: "no-such-revision"; readonly written: string; readonly used: string }
  | { readonly code: "unknown-tool"; readonly name: string; readonly suggestion: string }
  | { readonly code: "no-structured-content" }
  | { readonly code: "broken-tool-reference"; readonly reference: string };
