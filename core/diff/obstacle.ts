import type { ReadProblem } from "../json/read-problem";
import type { FileKind } from "../kinds/kinds";

/** Why two things can't be compared. */
export type ComparisonObstacle =
  | { readonly cause: "absent"; readonly name: string; readonly meant?: string }
  | { readonly cause: "pointer"; readonly path: string; readonly pointer: string }
  | {
      readonly cause: "unreadable";
      readonly name: string;
      readonly problem: ReadProblem;
      readonly line: number;
      readonly column: number;
    }
  | { readonly cause: "not-schema"; readonly name: string; readonly kind?: FileKind }
  | { readonly cause: "unlike"; readonly folder: string; readonly schema: string }
  | { readonly cause: "busy" | "time" };
