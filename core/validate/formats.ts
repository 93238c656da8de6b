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

/** The library knows leap seconds only on a date. In every zone, the last one fell on one of these. */
const isTime: Check = (text) => ["2016-12-31", "2017-01-01"].some((date) => formats.isDateTime(`${date}T${text}`));

/** Only Punycode is held to IDNA, which would refuse a name such as `r3---sn.example`. */
const isHostname: Check = (text) => (/(?:^|\.)xn--/i.test(text) ? formats.isAsciiIdn(text) : formats.isHostname(text));

const CHECKS = new Map<string, Check>([
  ["date-time", formats.isDateTime],
  ["date", formats.isDate],
  ["time", isTime],
  ["duration", formats.isDuration],
  ["email", formats.isEmail],
  ["idn-email", silenced(formats.isIdnEmail)],
  ["hostname", silenced(isHostname)],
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

export const FORMAT_NAMES = [...CHECKS.keys()];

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
