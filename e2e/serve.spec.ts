import { readFileSync, renameSync, rmSync } from "node:fs";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { expect, test } from "./fixtures";
import { CHECKOUT, runCli, startServer, writeFolder } from "./processes";

const titled = (title: string) => ({ title, type: "object", properties: { a: { type: "string" } } });

test("a missing folder, an empty one and a port in use each get one sentence", async ({ serve }) => {
  const { port } = new URL(await serve(join(CHECKOUT, "schemas")));
  const empty = writeFolder({});
  const refusals = [
    [["nowhere"], "The folder nowhere does not exist."],
    [[empty], `The folder ${empty} holds no schemas: add a .json or .yaml file to it, or name another folder.`],
    [["package.json"], "package.json is a file; name the folder that holds your schemas."],
    [["schemas", "--port", port], `Port ${port} is in use; choose another with --port.`],
  ] as const;
  for (const [args, sentence] of refusals) {
    expect(await runCli(["serve", ...args])).toEqual({ status: 2, stdout: "", stderr: `${sentence}\n` });
  }
});

test("edits, new folders, renames and removals show without a restart", async ({ serve, request }) => {
  const directory = writeFolder({ "a.json": titled("First") });
  const url = await serve(directory);
  const heading = (path: string) =>
    expect.poll(
      async () => /<h1[^>]*>(.*?)<\/h1>/.exec(await (await request.get(`${url}/en/schemas/${path}`)).text())?.[1],
    );
  await heading("a").toBe("First");
  writeFolder({ "a.json": titled("Second") }, directory);
  await heading("a").toBe("Second");
  writeFolder({ "new/deep/b.yaml": "title: Third\ntype: string" }, directory);
  await heading("new/deep/b").toBe("Third");
  writeFolder({ "new/deep/b.i18n.yaml": 'en:\n  "":\n    title: Fourth' }, directory);
  await heading("new/deep/b").toBe("Fourth");
  renameSync(join(directory, "new"), join(directory, "moved"));
  await heading("new/deep/b").toContain("exist");
  await heading("moved/deep/b").toBe("Fourth");
  rmSync(directory, { recursive: true });
  writeFolder({ "a.json": titled("Fifth") }, directory);
  await heading("a").toBe("Fifth");
  writeFolder({ "a.json": titled("Sixth") }, directory);
  await heading("a").toBe("Sixth");
});

test("a broken file gets a page that says what is wrong and where, and the rest is served", async ({ serve, page }) => {
  const url = await serve(
    writeFolder({ "broken.json": '{\n  "type": "object"\n  "title": "x"\n}', "a.json": titled("Fine") }),
  );
  expect((await page.goto(`${url}/nl/schemas/broken`))?.status()).toBe(200);
  await expect(page.getByRole("heading", { name: "Dit bestand is niet te lezen: regel 3, kolom 3" })).toBeVisible();
  await expect(page.getByText('Er ontbreekt een komma voor "title".').first()).toBeVisible();
  await page.goto(`${url}/nl/schemas/a`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Fine");
});

test("every name has a page and a file", async ({ serve, page, request }) => {
  const paths = ["my schema", "café/é", "100%", "a%20b", "c#/x?y", "v1.2/a.b", "x/-/y", "x", "__proto__", "a+b&c=d"];
  const definitions = ["km/h", "..", "Page<User>", "100%", "a b"];
  const $defs = Object.fromEntries(definitions.map((name) => [name, { type: "string" }]));
  const files = Object.fromEntries(paths.map((path) => [`${path}.json`, titled(`Of ${path}`)]));
  const url = await serve(writeFolder({ ...files, "defs.json": { $defs } }));
  for (const path of paths) {
    await page.goto(`${url}/en/schemas`);
    await page.getByRole("link", { name: `Of ${path}`, exact: true }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Of ${path}`);
    const file = await page.getByRole("link", { name: "Open as JSON" }).getAttribute("href");
    expect((await (await request.get(url + file)).json()).title).toBe(`Of ${path}`);
  }
  for (const name of definitions) {
    await page.goto(`${url}/en/schemas/defs`);
    await page.getByRole("region", { name: "Definitions" }).getByRole("link", { name }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  }
});

test("tools get the schema, and browsers the page in their language", async ({ serve, request }) => {
  const url = await serve(join(CHECKOUT, "schemas"));
  const get = (route: string, headers = {}) => request.get(url + route, { headers, maxRedirects: 0 });
  const file = readFileSync(join(CHECKOUT, "schemas/gemeente/v2/person.json"));
  for (const route of ["/schemas/gemeente/v2/person", "/schemas/gemeente/v2/person.json"]) {
    const answer = await get(route);
    expect(answer.headers()["content-type"]).toBe("application/schema+json");
    expect(await answer.body()).toEqual(file);
  }
  expect((await (await get("/schemas/gemeente/v2/case.yaml")).json()).title).toBe("Case");
  const browser = { accept: "text/html,*/*;q=0.8", "accept-language": "en-GB,en;q=0.9" };
  expect((await get("/schemas/gemeente/v2/person", browser)).headers().location).toBe("/en/schemas/gemeente/v2/person");
  expect((await get("/schemas/gemeente/v2/person.json", browser)).status()).toBe(200);
  expect((await get("/", browser)).headers().location).toBe("/en");
  expect((await get("/", { "accept-language": "fr" })).headers().location).toBe("/nl");
  expect((await get("/healthz")).status()).toBe(200);
});

test("the API lists folders and describes schemas, and refuses with problem documents", async ({ serve, request }) => {
  const api = `${await serve(join(CHECKOUT, "schemas"))}/api/v1`;
  const get = async (route: string) => (await request.get(api + route)).json();
  expect((await get("/list")).entries).toMatchObject([{ type: "directory", path: "gemeente" }, { path: "mcp" }]);
  expect((await get("/list/gemeente/v2?locale=nl")).entries).toContainEqual({
    type: "schema",
    name: "case",
    path: "gemeente/v2/case",
    title: "Zaak",
  });
  expect(await get("/metadata/gemeente/v2/case")).toMatchObject({
    path: "gemeente/v2/case",
    dialect: "https://json-schema.org/draft/2020-12/schema",
    title: "Case",
    bytes: readFileSync(join(CHECKOUT, "schemas/gemeente/v2/case.yaml")).length,
  });
  for (const route of ["/list/nope", "/metadata/nope", "/metadata/gemeente/v2/case?pointer=/nope", "/nope"]) {
    const answer = await request.get(api + route);
    expect([answer.status(), answer.headers()["content-type"]]).toEqual([404, "application/problem+json"]);
    expect((await answer.json()).detail).toContain("nope");
  }
});

test("on loopback a foreign host name is refused, and a signal stops the server cleanly", async () => {
  const server = await startServer(writeFolder({ "a.json": titled("A") }));
  const status = (host: string) =>
    new Promise((resolve) =>
      httpRequest(`${server.url}/en`, { headers: { host } }, (answer) => resolve(answer.resume().statusCode)).end(),
    );
  expect([await status("localhost:3000"), await status("other.example")]).toEqual([200, 403]);
  expect(await server.stop()).toBe(0);
});

test("foreign pages may read every kind of answer of a public registry, and none of a private one", async () => {
  const folder = writeFolder({ "a.json": titled("A"), "schemadex.json": { url: "https://schemas.example.org" } });
  const origin = "https://app.example.org";
  const servers = await Promise.all([startServer(folder), startServer(folder, ["--allow-origin", `${origin}/`])]);
  const ask = (url: string, method: string, headers: object) =>
    new Promise<IncomingMessage>((resolve) => {
      const json = { "content-type": "application/json", accept: "application/json, text/event-stream" };
      httpRequest(url, { method, headers: { ...json, ...headers } }, (answer) => resolve(answer.resume())).end(
        method === "POST" ? JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" }) : undefined,
      );
    });
  const visitors = [
    [servers[0].url, { origin, host: "schemas.example.org" }, "*"],
    [servers[0].url, { origin }, undefined],
    [servers[1].url, { origin }, origin],
    [servers[1].url, { origin: "https://other.example" }, undefined],
  ] as const;
  try {
    for (const [url, headers, allowed] of visitors) {
      for (const [method, route, status, more] of [
        ["GET", "/schemas/a.json", 200],
        ["GET", "/schemas/a.json", 304, { "if-none-match": "*" }],
        ["GET", "/api/v1/metadata/nope", 404],
        ["GET", "/api/v1/validate/a", 405],
        ["POST", "/api/v1/validate/a", 200],
        ["OPTIONS", "/api/v1/validate/a", 204],
        ["POST", "/mcp", allowed === origin ? 200 : 403],
      ] as const) {
        const { statusCode, headers: got } = await ask(url + route, method, { ...headers, ...more });
        expect([route, statusCode, got["access-control-allow-origin"]]).toEqual([route, status, allowed]);
        expect(got["cross-origin-resource-policy"]).toBe(allowed === "*" ? undefined : "same-origin");
        if (method === "GET") expect(/Origin/.test(got.vary ?? "")).toBe(url === servers[1].url);
      }
    }
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
});
