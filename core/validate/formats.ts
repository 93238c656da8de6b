import * as formats from "@hyperjump/json-schema-formats";

type Check = (text: string) => boolean;

/** The library prints why a host name failed, which would end up in the command line's results. */
function silenced(check: Check): Check {
  return (text) => {
    const { log } = console;
    console.log = () => {};
    try {
      return check(text);
    } finally {
      console.log = log;
    }
  };
}

const CHECKS = new Map<string, Check>([
  ["date-time", formats.isDateTime],
  ["date", formats.isDate],
  ["time", formats.isTime],
  ["duration", formats.isDuration],
  ["email", formats.isEmail],
  ["idn-email", silenced(formats.isIdnEmail)],
  ["hostname", silenced(formats.isAsciiIdn)],
  ["idn-hostname", silenced(formats.isIdn)],
  ["ipv4", formats.isIPv4],
  ["ipv6", formats.isIPv6],
  ["uri", formats.isUri],
  ["uri-reference", formats.isUriReference],
  ["iri", formats.isIri],
  ["iri-reference", formats.isIriReference],
  ["uuid", formats.isUuid],
  ["uri-template", formats.isUriTemplate],
  ["json-pointer", formats.isJsonPointer],
  ["relative-json-pointer", formats.isRelativeJsonPointer],
  ["regex", formats.isRegex],
]);

export function isKnownFormat(format: string): boolean {
  return CHECKS.has(format);
}

/** An unknown format accepts every text. */
export function hasFormat(text: string, format: string): boolean {
  try {
    return CHECKS.get(format)?.(text) ?? true;
  } catch {
    // The library throws on what it can't judge: a future IP version, or a text of megabytes.
    return true;
  }
}
