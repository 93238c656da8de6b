import type { IncomingHttpHeaders } from "node:http";
import { BlockList, isIP } from "node:net";

/** Who may use a server, as its command line set it. */
export interface Exposure {
  /** As `--host` gave it. */
  readonly host: string;
  /** The address that this turned out to be. */
  readonly address: string;
  /** Where there are any, the only foreign origins that may read. `*` is all of them. */
  readonly origins: readonly string[];
}

/** What a request is allowed. */
export interface Access {
  /** False where a foreign page has pointed its own DNS name at loopback. */
  readonly isOwnHost: boolean;
  /** The owner named the request's origin. */
  readonly isNamedOrigin: boolean;
  /** For its answer, whatever that is. They depend on the request, so they are never part of a cached answer. */
  readonly headers: Readonly<Record<string, string>>;
}

const LOOPBACK = new BlockList();
// An IPv4 address can also be written as an IPv6 one.
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

function isLoopback(name: string): boolean {
  if (/^(?:(?:.+\.)?localhost|127(?:\.\d+){3})$/.test(name)) return true;
  const address = name.replace(/^\[|\]$/g, "");
  return isIP(address) === 6 && LOOPBACK.check(address, "ipv6");
}

/** A page needs no permission to load an answer as a script, a style or an image, unless it says this. */
const CLOSED = { "cross-origin-resource-policy": "same-origin" };

const PREFLIGHT = {
  "access-control-allow-methods": "GET, HEAD, POST",
  // The wildcard doesn't cover the password that a proxy may ask for.
  "access-control-allow-headers": "*, Authorization",
  "access-control-max-age": "86400",
};

/**
 * Any web page can send requests to loopback. So foreign pages may read only a registry that was made public: one on
 * another address, or one that is asked for under its configured `url`. Origins that the owner names replace that rule.
 */
export function createAccessPolicy({ host, address, origins }: Exposure) {
  const isLocal = isLoopback(address);
  return ({ method, headers }: { method?: string; headers: IncomingHttpHeaders }, url: string | undefined): Access => {
    const name = (headers.host ?? "localhost").replace(/:\d+$/, "").toLowerCase();
    const isLocalName = isLoopback(name);
    const isPublic = !isLocal || (!isLocalName && url !== undefined && new URL(url).hostname === name);
    const named = origins.find((each) => each === "*" || each === headers.origin);
    const allowed = origins.length === 0 && isPublic ? "*" : named;
    return {
      isOwnHost: isPublic || isLocalName || name === host.toLowerCase(),
      isNamedOrigin: named !== undefined,
      headers: {
        ...(allowed !== "*" && CLOSED),
        ...(allowed !== "*" && origins.length > 0 && { vary: "Origin" }),
        ...(allowed && { "access-control-allow-origin": allowed, "access-control-expose-headers": "ETag" }),
        ...(allowed && method === "OPTIONS" && PREFLIGHT),
      },
    };
  };
}
