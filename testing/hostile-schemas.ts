const range = (length: number) => Array.from({ length }, (_, index) => index);
const ref = (index: number) => ({ $ref: `#/$defs/d${index}` });

/** Definitions that each lead to the next, down to `last`. */
export function ladder(length: number, rung: (next: { $ref: string }, index: number) => unknown, last: unknown) {
  const definitions = range(length).map((index) => [`d${index}`, rung(ref(index + 1), index)]);
  return { ...ref(0), $defs: { ...Object.fromEntries(definitions), [`d${length}`]: last } };
}

export function nested(depth: number, open: string, inner: string, close: string): string {
  return open.repeat(depth) + inner + close.repeat(depth);
}

const LEAF = { type: "object", properties: { leaf: { type: "string" } }, required: ["leaf"] };

/** Schemas that make a naive reader loop, overflow or double, each with a message and its verdict. */
export const HOSTILE_SCHEMAS: Record<string, { schema: unknown; message: string; valid: boolean | null }> = {
  self: { schema: { $ref: "#" }, message: "{}", valid: null },
  loop: { schema: ladder(3, (next) => ({ allOf: [next] }), ref(0)), message: "{}", valid: null },
  chain: { schema: ladder(10_000, (next) => next, LEAF), message: '{"leaf": 1}', valid: false },
  "chain-of-all-of": { schema: ladder(10_000, (next) => ({ allOf: [next] }), LEAF), message: "{}", valid: false },
  "chain-of-properties": {
    schema: ladder(10_000, (next) => ({ type: "object", properties: { a: next }, required: ["a"] }), LEAF),
    message: '{"a": {"a": 1}}',
    valid: false,
  },
  "doubling-all-of": { schema: ladder(40, (next) => ({ allOf: [next, next] }), LEAF), message: "{}", valid: false },
  "doubling-any-of": { schema: ladder(40, (next) => ({ anyOf: [next, next] }), LEAF), message: "{}", valid: false },
  "doubling-one-of": { schema: ladder(40, (next) => ({ oneOf: [next, next] }), LEAF), message: "{}", valid: false },
  "doubling-properties": {
    schema: ladder(40, (next) => ({ properties: { a: next, b: next }, required: ["a", "b"] }), LEAF),
    message: '{"a": 1, "b": 2}',
    valid: true,
  },
  deep: {
    schema: nested(511, '{"items":', '{"type": "string"}', "}"),
    message: nested(511, "[", "1", "]"),
    valid: false,
  },
  proto: {
    schema: `{"properties": {"__proto__": {"$ref": "#/$defs/__proto__"}, "constructor": {"enum": [{"__proto__": 1}]}},
      "required": ["__proto__"], "dependentRequired": {"__proto__": ["toString"]}, "__proto__": {"type": "string"},
      "$defs": {"__proto__": {"$anchor": "__proto__", "properties": {"polluted": {"const": true}}}}}`,
    message: '{"__proto__": {"polluted": false}, "toString": 1}',
    valid: false,
  },
};

export const ALIAS_BOMB = [
  "a0: &a0 { type: string }",
  ...range(40).map((index) => `a${index + 1}: &a${index + 1} { allOf: [*a${index}, *a${index}] }`),
  "allOf: [*a40]",
].join("\n");
