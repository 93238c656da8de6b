import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "./fixtures";
import { CHECKOUT, startServer, writeFolder } from "./processes";

const NGINX = ["/usr/sbin/nginx", "/usr/local/sbin/nginx", "/opt/homebrew/bin/nginx"].find(existsSync);
const EXAMPLES = join(CHECKOUT, "schemas");
const ROUTES = ["/nl", "/en/schemas/gemeente/v1/case", "/nl/schemas/gemeente", "/bundles/gemeente/v2/case.json"];

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = probe.address();
  await once(probe.close(), "close");
  return typeof address === "object" && address ? address.port : 0;
}

/** Starts nginx with the documented configuration, changed only in its addresses. */
async function startProxy(nginx: string, replicas: string[], edit = (config: string) => config) {
  const port = await freePort();
  const folder = writeFolder({ htpasswd: "reader:{PLAIN}secret\n" });
  chmodSync(folder, 0o755);
  const documented = readFileSync(join(CHECKOUT, "docs/examples/nginx.conf"), "utf8")
    .replace(/127\.0\.0\.1:300(\d)/g, (_, n) => new URL(replicas[n - 1] ?? "").host)
    .replace("listen 80", `listen 127.0.0.1:${port}`)
    .replace("/etc/nginx/schemadex.htpasswd", join(folder, "htpasswd"));
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  const config = `daemon off; pid nginx.pid; events {} http { access_log off; ${scratch.join(" ")}\n${edit(documented)} }`;
  writeFolder({ "nginx.conf": config }, folder);
  const child = spawn(nginx, ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(() => fetch(`${url}/healthz`).then(Boolean, () => false)).toBe(true);
  return { url, stop: () => Promise.all([once(child, "exit"), child.kill("SIGTERM")]) };
}

test("replicas give the same ETags, 304s, compression and HEAD", async ({ serve, request }) => {
  const [first, second] = [await serve(EXAMPLES), await startServer(EXAMPLES)];
  try {
    for (const route of ROUTES) {
      // A folder's page changes until the health of all schemas is known.
      await expect(async () => {
        const answer = await request.get(first + route);
        expect(answer.headers()).toMatchObject({ "content-encoding": "gzip", etag: expect.stringMatching(/^"/) });
        const headers = { "if-none-match": answer.headers().etag ?? "" };
        expect((await request.get(second.url + route, { headers })).status(), route).toBe(304);
      }).toPass({ timeout: 30_000 });
      const head = await request.head(second.url + route);
      expect([head.status(), (await head.body()).length]).toEqual([200, 0]);
    }
  } finally {
    await second.stop();
  }
});

test("a page has the same bytes whether or not it had to wait", async () => {
  const servers = await Promise.all([startServer(EXAMPLES), startServer(EXAMPLES)]);
  const paths = ["mcp/2025-11-25/error", "gemeente/v2/person", "gemeente/v2/case", "gemeente/v2/case/-/document"];
  const pageOn = async (server: number, path: string) =>
    (await fetch(`${servers[server]?.url}/en/schemas/${path}`)).text();
  try {
    for (const path of paths) await fetch(`${servers[0].url}/api/v1/health/${path.replace(/\/-\/.*/, "")}`);
    const waited = await Promise.all(paths.map((path) => pageOn(1, path)));
    for (const [index, path] of paths.entries()) expect((await pageOn(0, path)) === waited[index], path).toBe(true);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
});

test.describe("behind nginx", () => {
  test.skip(!NGINX && !process.env.CI, "nginx is not installed.");

  test("a replica stops under load, and no request fails", async ({ serve }) => {
    const [staying, leaving] = [await serve(EXAMPLES), await startServer(EXAMPLES)];
    const proxy = await startProxy(NGINX ?? "nginx", [staying, leaving.url]);
    const statuses: number[] = [];
    let stopped: Promise<number | null> | undefined;
    const client = async () => {
      for (let i = 0; i < 100; i++) {
        const post = { method: "POST", body: "{}" };
        const answer = await (i % 10 === 0
          ? fetch(`${proxy.url}/api/v1/validate/gemeente/v2/case`, post)
          : fetch(proxy.url + ROUTES[i % ROUTES.length]));
        await answer.arrayBuffer();
        if (statuses.push(answer.status) === 200) stopped = leaving.stop();
      }
    };
    await Promise.all(Array.from({ length: 6 }, client)).finally(proxy.stop);
    expect(await (stopped ?? leaving.stop())).toBe(0);
    expect(statuses).toEqual(Array(600).fill(200));
  });

  test("a private registry asks for a password", async ({ serve }) => {
    const url = await serve(EXAMPLES);
    const proxy = await startProxy(NGINX ?? "nginx", [url, url], (config) => config.replaceAll("# auth_", "auth_"));
    const status = async (headers = {}) => (await fetch(`${proxy.url}/schemas/gemeente/v2/case`, { headers })).status;
    const statuses = await Promise.all([status(), status({ authorization: `Basic ${btoa("reader:secret")}` })]);
    await proxy.stop();
    expect(statuses).toEqual([401, 200]);
  });
});
