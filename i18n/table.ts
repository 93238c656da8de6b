import type { Condition, Fact, Label, Note, Recursion, Remarks, Row, Rule } from "@/core/table/model";
import { table as en } from "./en/table";
import type { Locale } from "./locales";
import { table as nl } from "./nl/table";

export const tableWords: Record<Locale, typeof en> = { en, nl };

/** A backtick inside a name would end its quotation. */
const code = (text: string) => `\`${text.replaceAll("`", "ˋ")}\``;
const lowered = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

export function describeTypes({ types, forbidden }: Pick<Row, "types" | "forbidden">, locale: Locale): string {
  const words = tableWords[locale];
  return forbidden ? words.noType : types.join(", ") || words.anyType;
}

function insideLabel(of: Fact["of"], locale: Locale): string | undefined {
  const [first, ...rest] = (of ?? []).map((each) => tableWords[locale].inside[each]);
  return first && [first, ...rest.map(lowered)].join(" ");
}

/** What stands before a fact's values: "Format", "Items type". */
export function factLabel({ kind, values, of }: Fact, locale: Locale): string {
  const words = tableWords[locale];
  const label = kind === "examples" && values.length === 1 ? words.example : words.facts[kind];
  const inside = insideLabel(of, locale);
  return inside ? `${inside}${values.length > 0 ? "" : ":"} ${lowered(label)}` : label;
}

export function noteHeading({ about, of }: Pick<Note, "about" | "of">, locale: Locale): string {
  const heading = headingAbout(about, locale);
  const inside = insideLabel(of, locale);
  return inside ? `${inside}: ${lowered(heading)}` : heading;
}

function headingAbout(about: Note["about"], locale: Locale): string {
  const words = tableWords[locale];
  switch (about.kind) {
    case "option": {
      const types = words.or(about.types.map(code));
      return words.option(
        about.name && types ? `${types} (${about.name})` : about.name || types || words.anyValue,
        about.isFirst,
      );
    }
    case "when":
    case "invalid": {
      const heading = words[about.kind](describeCondition(about.condition, locale));
      return about.inner ? `${heading}: ${lowered(noteHeading(about.inner, locale))}` : heading;
    }
    case "pattern":
      return words.namesMatching(code(about.pattern));
    default:
      return words.notes[about.kind];
  }
}

export function describeRule({ kind, when, among }: Rule, locale: Locale): string {
  const words = tableWords[locale];
  const condition = when && describeCondition(when, locale);
  if (!among) return words.rules[kind](condition ?? "");
  const sets = among.sets.map((names) => names.map(code).join(" + "));
  return words.among(among.rule === "oneOf", sets, condition);
}

export function describeLabel(label: Label, locale: Locale): string {
  const words = tableWords[locale];
  if (label.kind === "name") return label.name;
  if (label.kind === "value") return label.values.join(", ");
  return label.kind === "with" ? words.variantWith([...label.names]) : words.variantNumber(label.number);
}

/** A sentence for each place that the recursions below the row at `path` lead to; `target` ends it. */
export function describeRecursions(recursions: readonly Recursion[], path: string, locale: Locale) {
  const words = tableWords[locale];
  return [...new Map(recursions.map(({ repeats, row }) => [repeats, row]))].map(([repeats, row]) => {
    const paths = [...new Set(recursions.filter((each) => each.repeats === repeats).map((each) => each.path))];
    const isItself = paths.length === 1 && paths[0] === path;
    return {
      text: words.recursion(isItself ? [] : paths.map(code)),
      target: repeats || words.thisSchema,
      repeats,
      row,
    };
  });
}

/** A clause to follow "when": "`posted` is `true`". */
export function describeCondition(condition: Condition, locale: Locale): string {
  const words = tableWords[locale];
  switch (condition.kind) {
    case "all":
    case "any":
      return describeClauses(condition.kind, condition.of, locale);
    case "variant":
      return describeClauses("any", [condition], locale);
    case "key":
      return condition.pattern === undefined ? words.otherName : words.nameMatches(code(condition.pattern));
    case "contains":
      return words.containedItem;
    case "schema":
      return words.schemaHolds(code(`#${condition.pointer}`), condition.negated);
    case "more":
      return "…";
    default: {
      const { kind, subject, values, negated } = condition;
      return words.tests[kind](subject ? code(subject) : words.theValue, values.map(code), negated);
    }
  }
}

function describeClauses(kind: "all" | "any", clauses: readonly Condition[], locale: Locale): string {
  const words = tableWords[locale];
  const [test, absent] = clauses;
  const isAbsence = clauses.length === 2 && absent?.kind === "present" && absent.negated;
  if (kind === "any" && isAbsence && test && "subject" in test && !test.negated && test.subject === absent.subject) {
    return words.orAbsent(describeCondition(test, locale));
  }
  const variants = clauses.flatMap((each) => (kind === "any" && each.kind === "variant" ? [each.label] : []));
  const names = variants.map((label) =>
    label.kind === "number" ? `${label.number}` : `“${describeLabel(label, locale)}”`,
  );
  const others = clauses
    .filter((each) => variants.length === 0 || each.kind !== "variant")
    .map((each) => ("of" in each ? `(${describeCondition(each, locale)})` : describeCondition(each, locale)));
  return words[kind === "all" ? "and" : "or"](names.length > 0 ? [words.variantApplies(names), ...others] : others);
}

const asItIs = (text: string) => text;
const PLAIN_STYLE = { sentence: asItIs, value: code, description: asItIs };

/** A row's rules, facts and notes, each as a line. By default, names and values stand between backticks. */
export function detailLines(
  { rules = [], facts, notes }: Remarks & Partial<Pick<Row, "rules">>,
  locale: Locale,
  style = PLAIN_STYLE,
): string[] {
  const line = (fact: Fact) => {
    const values = fact.values.map((value, index) => {
      const meaning = fact.meanings?.[index];
      return style.value(value) + (meaning ? ` (${style.description(meaning)})` : "");
    });
    const more = fact.more ? ` ${tableWords[locale].more(fact.more)}` : "";
    return values.length > 0 ? `${factLabel(fact, locale)}: ${values.join(", ")}${more}` : factLabel(fact, locale);
  };
  return [
    ...rules.map((rule) => style.sentence(describeRule(rule, locale))),
    ...facts.map(line),
    ...notes.map((note) => {
      const said = [...note.facts.map(line), ...(note.description ? [style.description(note.description)] : [])];
      return style.sentence(noteHeading(note, locale)) + (said.length > 0 ? ` – ${said.join("; ")}` : "");
    }),
  ];
}
