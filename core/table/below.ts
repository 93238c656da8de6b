import type { Recursion } from "./model";
import type { ChoicePlace, TablePlace } from "./tree";

/**
 * What lies directly below a place. Most rows stay folded and need only the counts, so the places are made on first use:
 * thousands of rows may each lead to hundreds.
 */
export class Below {
  readonly recursions: Recursion[] = [];
  /** How many places there are. */
  size = 0;
  /** How many properties those stand for. */
  properties = 0;
  hasChoice = false;
  private readonly makers: (() => readonly TablePlace[])[] = [];
  private made: readonly TablePlace[] | undefined;

  add(size: number, make: () => readonly TablePlace[]): void {
    this.size += size;
    this.properties += size;
    this.makers.push(make);
  }

  addChoice(choice: ChoicePlace): void {
    this.add(1, () => [choice]);
    this.properties += choice.steps.size - 1;
    this.hasChoice = true;
  }

  get places(): readonly TablePlace[] {
    this.made ??= this.makers.flatMap((make) => make());
    return this.made;
  }

  /** Until then, none of them can have been chosen. */
  get isMade(): boolean {
    return this.made !== undefined;
  }
}
