import type { JsonType } from "../json/value";
import type { SchemaNode } from "../registry/node";
import type { Registry } from "../registry/registry";
import { describeRow, describeVariant } from "./describe";
import { findMatches, findRow } from "./find";
import type { Entry, Group, Row, Table } from "./model";
import { textOf } from "./naming";
import { createReader, startAt } from "./reader";
import { type Budget, chooseLevels, chooseWithAncestors, type Selection } from "./select";
import { memoized } from "./shape";
import { below, type Place, type RowPlace, type Tree } from "./tree";
import { typesOf } from "./value-types";

export interface TableOptions {
  /**
   * `picked`, the default: the budget goes to the picked variant of each union first. `all`: to each alike.
   * `blended`: there are no choices, and every path has one row that speaks for all variants.
   */
  readonly variants?: "picked" | "all" | "blended";
  readonly budget?: Readonly<Budget>;
  /** The index of the picked variant, by the path of its choice. The first, where there is none. */
  readonly picks?: ReadonlyMap<string, number>;
  /** Beyond the budget: by the path of a row or choice, how many entries to have below it at least. */
  readonly opened?: ReadonlyMap<string, number>;
  /** The paths of the rows whose details aren't to be shortened. */
  readonly whole?: ReadonlySet<string>;
  /** Beyond the budget: the rows that match this text. */
  readonly filter?: string;
  /** Beyond the budget: the row with this path, or the nearest that there is. */
  readonly reveal?: string;
}

const PAGE_BUDGET: Budget = { rows: 300, bytes: 480_000 };
const UNPICKED_ROWS = 250;

/** The upper levels of a schema's table, and whatever else `options` asks for. */
export function buildTable(registry: Registry, node: SchemaNode, locale: string, options: TableOptions = {}): Table {
  const { variants = "picked", picks = new Map<string, number>(), opened, whole, filter, reveal } = options;
  const reader = createReader(registry, locale);
  const tree: Tree = { reader, choices: variants !== "blended" };
  const root: RowPlace = {
    kind: "row",
    path: "",
    nameAt: 0,
    source: startAt(node),
    within: undefined,
    parent: undefined,
    ancestors: undefined,
  };
  const rowAt = memoized((place: RowPlace) => describeRow(place, tree, whole?.has(place.path) ?? false));
  const briefRowAt = (place: RowPlace) => (whole?.has(place.path) ? describeRow(place, tree, false) : rowAt(place));
  const chosen = new Set<Place>([root]);
  const selection: Selection = {
    tree,
    chosen,
    picked: (choice) => {
      const { places } = below(choice, tree);
      return variants === "all" ? undefined : (places[picks.get(choice.path) ?? 0] ?? places[0]);
    },
    bytesOf: memoized((place: Place) => {
      if (place.kind === "row") return weigh(briefRowAt(place));
      return below(place, tree).places.length * VARIANT_BYTES + ROW_BYTES;
    }),
  };

  const budget = { ...(options.budget ?? PAGE_BUDGET) };
  budget.bytes -= selection.bytesOf(root);
  let unpicked = chooseLevels([root], budget, selection);
  budget.rows = UNPICKED_ROWS;
  while (unpicked.length > 0) unpicked = chooseLevels(unpicked, budget, selection);

  const found = filter ? findMatches(root, filter, tree) : undefined;
  const revealed = reveal === undefined ? undefined : findRow(root, reveal, picks, tree);
  for (const place of [...(found?.places ?? []), revealed]) chooseWithAncestors(place, chosen);
  // The set grows while it is read, so what is opened inside something opened is found too.
  for (const place of chosen) {
    const { places } = below(place, tree);
    const count = place.kind === "choice" ? 0 : (opened?.get(place.path) ?? 0);
    if (place.kind === "choice") chosen.add(selection.picked(place) ?? place);
    const least =
      place.kind === "variant" && opened !== undefined && selection.picked(place.parent) === place
        ? Math.max(count, UNPICKED_ROWS)
        : count;
    for (const each of places.slice(0, least)) chosen.add(each);
  }

  let truncated = false;
  const groupAt = (place: Place): Group => {
    const { places, recursions } = below(place, tree);
    const entries = places.filter((each) => chosen.has(each)).flatMap(entryAt);
    truncated ||= entries.length < places.length;
    return { entries, folded: places.length - entries.length, recursions };
  };
  const entryAt = (place: Place): Entry[] => {
    if (place.kind === "row") return [{ ...rowAt(place), ...groupAt(place) }];
    if (place.kind === "variant") return [];
    const variants = below(place, tree).places.flatMap((each) =>
      each.kind === "variant" ? [{ ...describeVariant(each, reader, chosen.has(each)), ...groupAt(each) }] : [],
    );
    return [{ kind: "choice", path: place.path, rule: place.split.rule, variants }];
  };
  const top: Row = { ...rowAt(root), ...groupAt(root) };
  return { root: top, truncated };
}

const ROW_BYTES = 800;
const VARIANT_BYTES = 250;

/** An estimate of what a row adds to a page, which has it twice: as markup and as data. */
function weigh({ path, title, description, facts, notes, rules, links }: Omit<Row, keyof Group>): number {
  const text = JSON.stringify([title, description, facts, notes, rules]);
  return ROW_BYTES + 6 * path.length + 3 * text.length + 250 * links.length;
}

export interface Summary {
  /** Empty where any type will do. */
  readonly types: readonly JsonType[];
  readonly title: string | undefined;
  readonly description: string | undefined;
}

/** A schema as a whole, following references and `allOf`. */
export function summarize(registry: Registry, node: SchemaNode, locale: string): Summary {
  const shape = createReader(registry, locale, 200).read(startAt(node));
  return {
    types: typesOf(shape) ?? [],
    title: textOf(shape, "title", locale),
    description: textOf(shape, "description", locale),
  };
}
