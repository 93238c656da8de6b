import { once } from "node:events";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeFolder } from "@/e2e/processes";
import { folderSource } from "@/server/sources/folder/folder-source";
import { openFolder } from "../folder/read-folder";
import { addSchema } from "./add-schema";

type Routes = Record<string, object | string | RequestListener>;

/** A server on loopback. Another port is another host. */
async function publish(routes: Routes): Promise<{ origin: string; asked: string[] }> {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url ?? "");
    const answer = routes[request.url ?? ""];
    if (typeof answer === "function") answer(request, response);
    else response.writeHead(answer ? 200 : 404).end(typeof answer === "string" ? answer : JSON.stringify(answer));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const address = server.address();
  return { origin: `http://127.0.0.1:${typeof address === "object" && address?.port}`, asked };
}

const redirect =
  (location: string): RequestListener =>
  (_, response) =>
    void response.writeHead(302, { location }).end();
const OPTIONS = { otherHosts: false, maxFiles: 5, timeout: 30 };
const filesIn = (directory: string) => readdirSync(directory, { recursive: true, encoding: "utf8" }).sort();

function brokenReferences(directory: string): string[] {
  const { registry } = openFolder(folderSource(directory));
  return registry.documents.flatMap((each) =>
    registry
      .referencesFrom(each)
      .filter(({ to }) => !to.node)
      .map(({ text }) => text),
  );
}

test("copies a schema and its references unchanged, so that they resolve offline", async () => {
  const root = '{"allOf": [{"$ref": "parts/b"}, {"$ref": "/shared/c.yaml#/$defs/x"}]}\r\n';
  const { origin } = await publish({
    "/latest": redirect("/v2/a.json"),
    "/v2/a.json": root,
    "/v2/parts/b": { $ref: "../a.json" },
    "/shared/c.yaml": "$defs:\n  x: {type: string}",
  });
  const directory = join(writeFolder({}), "schemas");
  const { files } = await addSchema(`${origin}/latest`, directory, { ...OPTIONS, as: "vendor/thing" });
  const host = new URL(origin).host.replace(":", "_");
  expect(files.map(({ name }) => name)).toEqual(["vendor/thing.json", "vendor/parts/b.json", `${host}/shared/c.yaml`]);
  expect(readFileSync(join(directory, "vendor/thing.json"), "utf8")).toBe(root);
  expect(brokenReferences(writeFolder({ "own.json": { $ref: `${origin}/latest` } }, directory))).toEqual([]);
});

test("finds a neighbour of a schema whose $id points elsewhere", async () => {
  const { origin } = await publish({ "/a": { $id: "https://old.invalid/a", $ref: "b" }, "/b": { type: "string" } });
  const directory = writeFolder({});
  await addSchema(`${origin}/a`, directory, OPTIONS);
  expect(brokenReferences(directory)).toEqual([]);
});

test("goes to another host only when asked", async () => {
  const other = await publish({ "/b": { type: "string" } });
  const { origin } = await publish({
    "/a": { $ref: `${other.origin}/b` },
    "/c": { $ref: "d" },
    "/d": redirect(`${other.origin}/b`),
  });
  const directory = writeFolder({});
  expect((await addSchema(`${origin}/a`, directory, OPTIONS)).left).toEqual([`${other.origin}/b`]);
  await expect(addSchema(`${origin}/c`, directory, OPTIONS)).rejects.toThrow("redirects to another host");
  expect(other.asked).toEqual([]);
  await addSchema(`${origin}/a`, directory, { ...OPTIONS, otherHosts: true });
  expect(brokenReferences(directory)).toEqual([]);
});

test("updates its own copy, but never a changed file or somebody else's", async () => {
  const routes: Routes = { "/a": { type: "string" } };
  const { origin } = await publish(routes);
  const directory = writeFolder({ "own.json": { type: "null" } });
  const add = async (as: string) => (await addSchema(`${origin}/a`, directory, { ...OPTIONS, as })).files[0]?.change;
  expect([await add("a"), await add("a")]).toEqual(["added", "unchanged"]);
  routes["/a"] = { type: "integer" };
  expect(await add("a")).toBe("updated");
  writeFolder({ "a.json": { type: "boolean" } }, directory);
  await expect(add("a")).rejects.toThrow("was changed after it was added");
  await expect(add("own")).rejects.toThrow("exists already");
});

test("stays inside the folder", async () => {
  const { origin } = await publish({ "/a": { $ref: "..%2F..%2F..%2Fb" }, "/..%2F..%2F..%2Fb": { type: "string" } });
  const [directory, outside] = [writeFolder({}), writeFolder({})];
  symlinkSync(outside, join(directory, "out"));
  await expect(addSchema(`${origin}/a`, directory, { ...OPTIONS, as: "../a" })).rejects.toThrow("inside the folder");
  await expect(addSchema(`${origin}/a`, directory, { ...OPTIONS, as: "out/a" })).rejects.toThrow("behind a link");
  await addSchema(`${origin}/a`, directory, { ...OPTIONS, as: "a" });
  expect(filesIn(directory)).toEqual(["_._.._.._b.json", "a.json", "out", "schemadex.origins.json"]);
  expect(filesIn(outside)).toEqual([]);
});

const chain = Object.fromEntries([0, 1, 2, 3, 4, 5].map((n) => [n ? `/${n}` : "/b", { $ref: `${n + 1}` }]));

test.each<[string, Routes]>([
  ["/b answered with status 404", {}],
  ["/b is a web page", { "/b": "<!doctype html>" }],
  ["/b:1:8: A value is missing", { "/b": '{"a":  }' }],
  ["more than the limit of 10 times", { "/b": redirect("/b") }],
  ["which is no web address", { "/b": redirect("file:///b.json") }],
  ["within the limit of 2 s", { "/b": () => undefined }],
  ["larger than the limit of 32 MB", { "/b": " ".repeat(32 * 1024 * 1024 + 1) }],
  ["more than the limit of 5 files", chain],
  ["holds data", { "/a": { name: "x" } }],
])("writes nothing, and says: %s", async (message, routes) => {
  const { origin } = await publish({ "/a": { $ref: "b" }, ...routes });
  const directory = writeFolder({});
  const timeout = message.includes("2 s") ? 2 : 30;
  await expect(addSchema(`${origin}/a`, directory, { ...OPTIONS, timeout })).rejects.toThrow(message);
  expect(filesIn(directory)).toEqual([]);
});

test("version 1 of the record of origins keeps opening", () => {
  const record = { version: 1, files: [{ file: "b.json", urls: ["https://x.example/thing"], sha256: "0" }] };
  const files = { "a.json": { $ref: "https://x.example/thing" }, "b.json": {}, "schemadex.origins.json": record };
  expect(brokenReferences(writeFolder(files))).toEqual([]);
});

test("copies a schema in UTF-16, and sees that one letter in it has changed", async () => {
  let title = "Café";
  const { origin } = await publish({
    "/a": (_, response) => void response.end(Buffer.from(`\uFEFF${JSON.stringify({ title })}`, "utf16le")),
  });
  const directory = writeFolder({});
  const add = async () => (await addSchema(`${origin}/a`, directory, { ...OPTIONS, as: "a" })).files[0]?.change;
  await add();
  title = "Cafè";
  expect(await add()).toBe("updated");
  expect(openFolder(folderSource(directory)).registry.document("a")?.source.value).toEqual({ title });
});
