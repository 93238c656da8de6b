import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { validate } from "@hyperjump/json-schema/openapi-3-1";
import { Ajv2020 } from "ajv/dist/2020.js";
import * as z from "zod";
import { expect, test } from "./fixtures";
import { CHECKOUT, writeFolder } from "./processes";

const FOLDER = writeFolder({
  "schemadex.json": { fileMatch: { tree: ["*.tree.json"] } },
  "tree.json": {
    type: "object",
    properties: {
      parent: { $ref: "#" },
      old: { title: "Old", deprecated: true, readOnly: true, writeOnly: true },
      never: false,
      lost: { $ref: "lost.json" },
      either: { oneOf: [{ type: "integer" }, { type: "number" }] },
    },
  },
  "broken.json": "{",
});
cpSync(join(CHECKOUT, "schemas/gemeente"), join(FOLDER, "gemeente"), { recursive: true });
cpSync(join(CHECKOUT, "schemas/mcp"), join(FOLDER, "mcp"), { recursive: true });

const CASE = "gemeente/v2/case";
const LOG = `starting\n{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n{"jsonrpc":"2.0","id":1,"result":{"tools":1}}`;
const TOO_LARGE = " ".repeat(8 * 1024 * 1024 + 1);

/** By the name of the parameter in the address. */
const PATHS = [CASE, "gemeente%2Fv1%2Faddress", "tree", "broken", "nowhere"];
const VALUES: Record<string, string[]> = {
  path: PATHS,
  folder: ["gemeente", "gemeente/v2", "nowhere"],
  language: ["nl"],
};
const POINTERS = ["", "pointer=/properties/parent"];
const QUERIES: Record<string, string[]> = {
  metadata: POINTERS,
  health: POINTERS,
  search: ["q=postcode"],
  diff: [
    "from=gemeente/v1&to=gemeente/v2",
    `from=tree&to=${CASE}`,
    "from=tree&to=x",
    "from=tree&to=broken",
    "from=tree",
  ],
  oneSearch: ["q=postcode"],
};
const BODIES = ["{}", '{"lost": 1}', '{"postcode": "1234 AB", "street": "A", "houseNumber": 1, "city": "B"}', LOG];

const responses = z.record(
  z.string(),
  z.object({ content: z.record(z.string(), z.object({ schema: z.object({ $ref: z.string() }) })) }),
);
const described = z.object({
  paths: z.record(z.string(), z.record(z.string(), z.object({ operationId: z.string(), responses }))),
  components: z.object({ schemas: z.unknown() }),
});

/** Clients must allow new fields, but our own answers may have none that the document lacks. */
function closed(_name: string, value: unknown) {
  const isObjectSchema = z.object({ type: z.literal("object"), properties: z.object({}) }).safeParse(value).success;
  return isObjectSchema ? { additionalProperties: false, ...Object(value) } : value;
}

test("the OpenAPI document is valid, and has every route of the API", async ({ serve }) => {
  const document = await (await fetch(`${await serve(FOLDER)}/openapi.json`)).json();
  expect(await validate("https://spec.openapis.org/oas/3.1/schema-base", document, "BASIC")).toEqual({ valid: true });
  const stem = (route: string) => route.replace(/\/(?:[[{].*|route\.ts)$/, "");
  const routes = readdirSync(join(CHECKOUT, "app"), { recursive: true, encoding: "utf8" }).filter((name) =>
    /api\/\w.*route\.ts$/.test(name),
  );
  const documented = Object.keys(described.parse(document).paths).filter((route) => route.includes("/api/"));
  expect(new Set(documented.map(stem))).toEqual(new Set(routes.map((route) => stem(`/${route}`))));
});

test("real answers of every operation, refusals too, are as the document says", async ({ serve }) => {
  const url = await serve(FOLDER);
  const { paths, components } = described.parse(JSON.parse(await (await fetch(`${url}/openapi.json`)).text(), closed));
  const ajv = new Ajv2020({ strict: false }).addSchema({ components }, "api");
  for (const [template, methods] of Object.entries(paths)) {
    for (const [method, { operationId, responses }] of Object.entries(methods)) {
      const seen = new Set<string>();
      const ask = async (address: string, body?: string) => {
        const response = await fetch(url + address, { method, body });
        const [type = ""] = response.headers.get("content-type")?.split(";") ?? [];
        const { $ref } = responses[response.status]?.content[type]?.schema ?? {};
        expect($ref, `${address} gave ${response.status} ${type}`).toBeDefined();
        const answer = await (type.endsWith("json") ? response.json() : response.text());
        ajv.validate(`api${$ref}`, answer);
        expect(ajv.errors, address).toBeNull();
        seen.add(String(response.status));
      };
      const addresses = (template.match(/(?<=\{)\w+/g) ?? []).reduce(
        (all, name) => all.flatMap((each) => VALUES[name]?.map((value) => each.replace(`{${name}}`, value)) ?? []),
        [template],
      );
      for (const address of addresses) {
        for (const query of QUERIES[operationId] ?? [""]) {
          for (const body of method === "post" ? BODIES : [undefined]) await ask(`${address}?${query}`, body);
        }
      }
      await ask(`${addresses[0]}?locale=xx`);
      if (method === "post") await ask(`${addresses[0]}`, TOO_LARGE);
      // 503 takes a full queue.
      expect([...seen].sort(), operationId).toEqual(Object.keys(responses).filter((status) => status !== "503"));
    }
  }
});

test("a wrong method, route or address gets a problem document", async ({ serve }) => {
  const url = await serve(FOLDER);
  const refusals = [
    ["GET", "/api/v1/validate/tree", 405, "POST"],
    ["DELETE", "/api/v1/metadata/tree", 405, "GET, HEAD"],
    ["GET", "/api/v2/list", 404, null],
    ["GET", "/self/v1/api/schemas/positions/tree", 404, null],
    ["GET", "/api/v1/metadata/100%", 400, null],
  ] as const;
  for (const [method, address, status, allow] of refusals) {
    const response = await fetch(url + address, { method });
    expect([response.headers.get("content-type"), response.headers.get("allow")]).toEqual([
      "application/problem+json",
      allow,
    ]);
    expect(await response.json()).toMatchObject({ status, detail: expect.any(String) });
  }
});
