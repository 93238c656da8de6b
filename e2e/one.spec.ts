import { expect, test } from "./fixtures";
import { startServer, writeFolder } from "./processes";

const DRAFT_7 = "http://json-schema.org/draft-07/schema#";
const person = {
  $schema: DRAFT_7,
  $id: "https://old.example/person",
  title: "Person",
  description: "Someone.",
  examples: [{ home: { zip: "1" } }],
  properties: { home: { $ref: "places/address" } },
};
const SCHEMAS = {
  "src/person.json": person,
  "src/places/address.json": {
    $schema: DRAFT_7,
    $id: "https://old.example/places/address",
    properties: { zip: { $ref: "zip" } },
  },
  "src/places/zip.json": { $schema: DRAFT_7, $id: "https://old.example/places/zip", type: "string" },
};
const SITE = "https://schemas.example.org";
const FOLDER = writeFolder({
  ...SCHEMAS,
  "one.json": { url: SITE, contents: { hr: { title: "People", path: "./src", baseUri: "https://old.example" } } },
});

const get = async (url: string, init?: RequestInit) => (await fetch(url, init)).json();

test("a client of Sourcemeta One lists, describes, searches and follows links", async ({ serve }) => {
  const url = await serve(FOLDER);
  const api = `${url}/self/v1/api`;
  const bundle = await (await fetch(`${url}/bundles/hr/person.json`)).text();
  const health = await get(`${api}/schemas/health/hr/person`);
  const hit = {
    path: "/hr/person",
    identifier: `${SITE}/hr/person`,
    title: "Person",
    description: "Someone.",
    health: health.score,
  };
  const sizes = { bytes: JSON.stringify(person, null, 2).length, bytesBundled: bundle.length, dependencies: 2 };
  const entry = { ...hit, ...sizes, type: "schema", name: "person", dialect: DRAFT_7, baseDialect: DRAFT_7 };
  expect(await get(`${api}/list`)).toMatchObject({
    path: "/",
    schemas: 3,
    entries: [{ path: "/hr", title: "People" }],
  });
  expect(await get(`${api}/list/hr/`)).toMatchObject({
    path: "/hr",
    entries: [{ type: "directory", schemas: 2 }, entry],
  });
  expect(await get(`${api}/schemas/metadata/hr/person`)).toEqual({ ...entry, examples: person.examples });
  expect(await get(`${api}/schemas/search?q=person&limit=1`)).toEqual([hit]);
  const links = [
    { from: `${SITE}/hr/person`, to: `${SITE}/hr/places/address`, at: "/properties/home/$ref" },
    { from: `${SITE}/hr/places/address`, to: `${SITE}/hr/places/zip`, at: "/properties/zip/$ref" },
  ];
  expect(await get(`${api}/schemas/dependencies/hr/person`)).toEqual(links);
  expect(await get(`${api}/schemas/dependents/hr/places/zip`)).toEqual(links.toReversed());
  const { errors } = await get(`${api}/schemas/health/hr/places/zip`);
  expect(errors).toContainEqual(expect.objectContaining({ name: "missing-title", pointers: [""] }));
  for (const address of ["/hr/person?bundle", "/hr/person.json?bundle=1", "/schemas/hr/person?bundle=0"]) {
    expect(await (await fetch(url + address, { headers: { accept: "text/html" } })).text()).toBe(bundle);
  }
});

test("evaluate gives Basic output, and takes only JSON", async ({ serve }) => {
  const url = await serve(FOLDER);
  const evaluate = (body: string) => get(`${url}/self/v1/api/schemas/evaluate/hr/person`, { method: "POST", body });
  for (const body of ["{}", "null", '"[1"', "[{}, {}]"]) expect(await evaluate(body)).toEqual({ valid: true });
  const error = {
    valid: false,
    keywordLocation: "/properties/home/$ref/properties/zip/$ref/type",
    absoluteKeywordLocation: "https://old.example/places/zip#/type",
    instanceLocation: "/home/zip",
    error: "`home.zip` must be a string, but is the boolean `true`. Put it in quotes.",
  };
  expect(await evaluate('{"home": {"zip": true}}')).toEqual({ valid: false, errors: [error] });
  for (const body of ["", "home: 1", "{}\n{}"]) expect(await evaluate(body)).toMatchObject({ status: 400 });
});

test("without a configured address, URLs are those by which the client came", async () => {
  const server = await startServer(writeFolder(SCHEMAS), ["--base-path", "/repo"]);
  try {
    const [{ from, to }] = await get(`${server.url}/self/v1/api/schemas/dependencies/src/person`);
    expect(from).toBe(`${server.url}/schemas/src/person`);
    expect(await get(to)).toEqual(SCHEMAS["src/places/address.json"]);
    expect((await get(`${server.url}/openapi.json`)).servers).toEqual([{ url: "/repo" }]);
  } finally {
    await server.stop();
  }
});
