import type { CardRow } from "../links/card-rows";
import type { Card } from "../links/cards";
import type { DiagramPaging } from "./paging";

export interface Switch {
  readonly key: string;
  readonly isOn: boolean;
}

export interface BoxRow extends CardRow {
  /** Draws the schema that the row names. */
  readonly branch?: Switch;
  /** The row's reference closes a loop. */
  readonly isCycle?: boolean;
}

export interface Box {
  readonly id: string;
  /** A `group` lists the users of its target, where they are too many to draw. */
  readonly role: "subject" | "dependency" | "user" | "group" | "unresolved" | "built-in";
  readonly target: string;
  readonly name: string;
  /** Undefined until it is loaded, and for what lies outside the registry. */
  readonly card?: Card;
  /** Its path, where the name alone doesn't say which schema it is. */
  readonly origin?: string;
  readonly rows: readonly BoxRow[];
  readonly paging?: DiagramPaging;
  readonly fold?: Switch;
  readonly users?: Switch & { readonly count: number };
}

/** A box's heading, or one of its rows. */
export interface End {
  readonly box: string;
  readonly row?: number;
}

/** From the user to what it uses. */
export interface Arrow {
  readonly from: End;
  readonly to: End;
  readonly kind: "use" | "cycle" | "unresolved" | "definition";
}

export interface Diagram {
  /** In reading order: the subject, its dependencies and its users. */
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
  /** The targets whose cards are still to be loaded. */
  readonly wanted: readonly string[];
}

/** The cards that were asked for, by target. One that turned out not to exist is undefined. */
export type Cards = ReadonlyMap<string, Card | undefined>;
