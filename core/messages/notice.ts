import type { Position } from "../json/lines";
import type { ReadProblem } from "../json/read-problem";

import type { RpcCause } from "./protocols/json-rpc/causes";
import type { ProfileCause } from "./protocols/profiles";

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
  | RpcCause
  | ProfileCause;
