import { KEYWORDS } from "./keywords";

export interface Dialect {
  /** Its name on pages and in messages. */
  readonly name: string;
  readonly uri: string;
  /** The JSON Schema draft that it is, or is built on. */
  readonly draft: 4 | 6 | 7 | 2019 | 2020;
  readonly keywords: ReadonlySet<string>;
  readonly idKeyword: "id" | "$id";
  readonly definitionsKeyword: "definitions" | "$defs";
  /** Keywords beside `$ref` are ignored. */
  readonly refStandsAlone: boolean;
  /** An identifier such as `#name` is an anchor. */
  readonly anchorsInId: boolean;
  /** An embedded resource may have a `$schema` of its own. */
  readonly embedsDialects: boolean;
  /** `exclusiveMinimum` and `exclusiveMaximum` are flags on `minimum` and `maximum`. */
  readonly exclusiveFlags: boolean;
  readonly assertsFormats: boolean;
  /** `nullable: true` adds null to `type`. */
  readonly nullable: boolean;
  /** Forms that only this dialect has. They mark a file that a document was split into, which names no dialect. */
  readonly ownForms?: RegExp;
}

function draft(number: Dialect["draft"], name: string, uri: string): Dialect {
  const known = [...KEYWORDS].filter(([, { since = 0, until = number }]) => since <= number && number <= until);
  const classic = number <= 7;
  return {
    name,
    uri,
    draft: number,
    keywords: new Set(known.map(([keyword]) => keyword)),
    idKeyword: number === 4 ? "id" : "$id",
    definitionsKeyword: classic ? "definitions" : "$defs",
    refStandsAlone: classic,
    anchorsInId: classic,
    embedsDialects: !classic,
    exclusiveFlags: number === 4,
    assertsFormats: classic,
    nullable: false,
  };
}

const DRAFT_4 = draft(4, "draft-04", "http://json-schema.org/draft-04/schema#");
export const LATEST_DIALECT = draft(2020, "2020-12", "https://json-schema.org/draft/2020-12/schema");

export const OPENAPI_3_0: Dialect = {
  ...DRAFT_4,
  name: "OpenAPI 3.0",
  uri: "https://spec.openapis.org/oas/3.0/dialect",
  keywords: new Set([...DRAFT_4.keywords, "nullable", "deprecated", "readOnly", "writeOnly"]),
  nullable: true,
  ownForms: /\b(?:nullable|exclusiveM(?:in|ax)imum)["']?\s*:\s*(?:true|false)\b/,
};
export const OPENAPI_3_1: Dialect = {
  ...LATEST_DIALECT,
  name: "OpenAPI 3.1",
  uri: "https://spec.openapis.org/oas/3.1/dialect/base",
};

export const DIALECTS: readonly Dialect[] = [
  DRAFT_4,
  draft(6, "draft-06", "http://json-schema.org/draft-06/schema#"),
  draft(7, "draft-07", "http://json-schema.org/draft-07/schema#"),
  draft(2019, "2019-09", "https://json-schema.org/draft/2019-09/schema"),
  LATEST_DIALECT,
  OPENAPI_3_0,
  OPENAPI_3_1,
];

const spelling = (uri: string) => uri.trim().replace(/^https?:\/\/|#\/?$/g, "");
const BY_URI = new Map(DIALECTS.map((dialect) => [spelling(dialect.uri), dialect]));

/** The dialect that a `$schema` names, with either scheme and with or without `#`. */
export function dialectByUri(uri: string | undefined): Dialect | undefined {
  return uri === undefined ? undefined : BY_URI.get(spelling(uri));
}

/** The oldest draft of JSON Schema itself that can say all that these dialects can. */
export function commonDraft(dialects: readonly Dialect[]): Dialect {
  // OpenAPI 3.0 has annotations that came to JSON Schema in draft 7.
  const newest = Math.max(...dialects.map(({ draft, nullable }) => (nullable ? 7 : draft)));
  return DIALECTS.find(({ draft }) => draft >= newest) ?? LATEST_DIALECT;
}

/** The draft of JSON Schema itself that a dialect is, or is built on. */
export function baseDialectOf({ draft }: Dialect): Dialect {
  return DIALECTS.find((dialect) => dialect.draft === draft) ?? LATEST_DIALECT;
}
