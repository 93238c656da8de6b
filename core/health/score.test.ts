import { expect, test } from "vitest";
import { type RuleName, ruleFacts } from "./catalog";
import type { Finding } from "./finding";
import { overviewOf } from "./overview";
import { ratingOf } from "./score";

const found = (rule: RuleName, length = 1): Finding[] =>
  Array.from({ length }, () => ({ rule, severity: ruleFacts(rule).severity, code: "no-title", at: "" }));

test.each<[string, Finding[], number]>([
  ["nothing", [], 100],
  ["hints", found("missing-title", 5), 100],
  ["an unreadable file", found("unreadable-file"), 0],
  ["a broken reference", found("broken-reference"), 60],
  ["ten of them", found("broken-reference", 10), 36],
  ["an invalid example", found("invalid-example"), 75],
  ["an overlap and 11 unused definitions", [...found("overlapping-branches"), ...found("unused-definition", 11)], 77],
])("the score for %s", (_, findings, score) => {
  expect(ratingOf(findings).score).toBe(score);
});

test("the overview of 100,000 schemas has the worst first, and is bounded", () => {
  const [fine, warned] = [ratingOf([]), ratingOf(found("unknown-format"))];
  const ratings = new Map(Array.from({ length: 100_000 }, (_, i) => [`s${i}`, i % 2 ? warned : fine]));
  const overview = overviewOf(ratings.set("s99999", ratingOf(found("broken-reference"))));
  expect(overview.states).toEqual({ error: 1, warning: 49_999, fine: 50_000 });
  expect(overview.meanScore).toBe(97);
  expect(overview.worst).toHaveLength(300);
  expect(overview.worst[0]?.path).toBe("s99999");
  expect(overview.rules.map(({ rule, schemas, mostIn }) => [rule, schemas, mostIn.length])).toEqual([
    ["broken-reference", 1, 1],
    ["unknown-format", 49_999, 5],
  ]);
});
