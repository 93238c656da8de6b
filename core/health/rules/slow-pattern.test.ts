import { type Case, testRule } from "@/testing/health";

testRule("slow-pattern", [
  ...["^(a+)+$", "^(a*)*$", "^(a|a)*$", "^(a|aa)+$", "^(\\w+\\s?)*$", "^(.+/)+x$", "(\\d+)*x"].map(
    (pattern): Case => [pattern, { pattern }, ["/pattern more than one way"]],
  ),
  ...[
    "^(a+b)+$",
    "^[a-z]+(-[a-z]+)*$",
    "^(a?)*$",
    "^(a+)+",
    "^([0-9a-f]{2})+$",
    "^([a-z]{1,63}\\.)+[a-z]+$",
    "^(.*)*",
    "^\\d+\\d+$",
    "^(a|b)*$",
  ].map((pattern): Case => [pattern, { pattern }, []]),
  ["a name pattern", { patternProperties: { "^(a+)+$": {} } }, ["/patternProperties/^(a+)+$ more than one way"]],
]);
