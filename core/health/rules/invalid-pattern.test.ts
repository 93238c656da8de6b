import { testRule } from "@/testing/health";

testRule("invalid-pattern", [
  ["a literal with its slashes", { pattern: "/^[a-z]+$/i" }, ["/pattern slashes"]],
  ["a path", { pattern: "/api/v1/" }, []],
  ["an open bracket", { pattern: "[a-z" }, ["/pattern not a valid regular expression"]],
  ["a name pattern with a flag", { patternProperties: { "(?i)a/b": {} } }, ["/patternProperties/(?i)a~1b not a valid"]],
  ["Ruby's anchors", { pattern: "\\A\\d+\\z" }, ["/pattern reads `\\A` as plain characters"]],
  ["a POSIX class", { pattern: "^[[:alpha:]]+$" }, ["/pattern reads `[:alpha:]`"]],
  ["valid only without the u flag", { pattern: "^[\\w-.]+\\\\A\\_$" }, []],
  ["a Unicode class", { pattern: "^\\p{L}+$" }, []],
]);
