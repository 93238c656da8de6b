export interface ValidateOptions {
  /** Honour the keywords that the dialect ignores, such as those beside `$ref` in draft 7. */
  readonly lenient?: boolean;
  /** Which formats to assert. Absent, the dialect decides. */
  readonly formats?: "all" | "none";
}
