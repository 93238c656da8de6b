import { expect, test } from "vitest";
import { createAccessPolicy } from "./access";

const APP = "https://app.example";
const PUBLIC = "https://schemas.example/repo";

interface Case {
  address?: string;
  origins?: string[];
  url?: string;
  host?: string;
  origin?: string;
  method?: string;
}

function access({ address = "127.0.0.1", origins = [], url, host = "localhost:3000", origin = APP, method }: Case) {
  return createAccessPolicy({ host: "my-laptop", address, origins })({ method, headers: { host, origin } }, url);
}

test.each<[Case, string | undefined]>([
  [{}, undefined],
  [{ origin: "null" }, undefined],
  [{ origin: "http://localhost:5173" }, undefined],
  [{ address: "::1", host: "[::1]:3000" }, undefined],
  [{ address: "::ffff:127.0.0.1" }, undefined],
  [{ address: "127.0.1.1", host: "my-laptop:3000" }, undefined],
  [{ url: PUBLIC }, undefined],
  [{ url: PUBLIC, origin: "https://schemas.example" }, undefined],
  [{ url: "http://localhost:3000" }, undefined],
  [{ url: PUBLIC, host: "Schemas.example:8080" }, "*"],
  [{ address: "0.0.0.0" }, "*"],
  [{ address: "::" }, "*"],
  [{ origins: ["*"] }, "*"],
  [{ origins: ["https://b.example", APP] }, APP],
  [{ origins: [APP], origin: `${APP}.other.example` }, undefined],
  [{ origins: [APP], origin: `${APP}:444` }, undefined],
  [{ origins: [APP], address: "0.0.0.0", origin: "https://b.example" }, undefined],
])("%j may be read by %s", (given, allowed) => {
  const { headers, isOwnHost } = access(given);
  expect([isOwnHost, headers["access-control-allow-origin"]]).toEqual([true, allowed]);
  expect(headers["cross-origin-resource-policy"]).toBe(allowed === "*" ? undefined : "same-origin");
  expect(headers.vary).toBe(given.origins?.includes(APP) ? "Origin" : undefined);
  expect("access-control-allow-methods" in access({ ...given, method: "OPTIONS" }).headers).toBe(Boolean(allowed));
});

test.each<[Case, boolean]>([
  [{ host: "other.example" }, false],
  [{ host: "localhost.other.example", url: PUBLIC }, false],
  [{ host: "other.example", origins: ["*"] }, false],
  [{ host: "other.example", address: "0.0.0.0" }, true],
])("%j is its own host: %s", (given, isOwnHost) => {
  expect(access(given).isOwnHost).toBe(isOwnHost);
});
