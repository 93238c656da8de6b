import { describe, expect, it } from "vitest";
import { checkPaste, problemLines } from "@/testing/pastes";
import { registryWith } from "@/testing/registries";
import type { Report } from "../../report";

const rpc = (rest: object) => ({ jsonrpc: "2.0", ...rest });
const request = (id: unknown, method: string, params: object = {}) => rpc({ id, method, params });
const response = (id: unknown, result: unknown) => rpc({ id, result });
const object = (name: string) => ({ type: "object", properties: { [name]: {} }, required: [name] });

function method(folder: string, name: string, result: object, params: object = {}) {
  const properties = { jsonrpc: { const: "2.0" }, id: {}, method: { const: name }, params };
  return {
    [`${folder}/${name}/request.json`]: { properties, required: ["id", "method"] },
    [`${folder}/${name}/result.json`]: result,
  };
}

const LSP = {
  ...method("lsp", "initialize", object("capabilities"), object("processId")),
  ...method("lsp", "textDocument/hover", { anyOf: [object("contents"), { type: "null" }] }),
  ...method("lsp", "window/workDoneProgress/create", { type: "null" }),
  ...method("lsp", "workspace/configuration", { type: "array" }),
};
const MCP = {
  ...method("mcp/2025-11-25", "initialize", object("serverInfo"), object("protocolVersion")),
  ...method("mcp/2025-11-25", "tools/list", object("tools")),
};

const LOG: [side: "client" | "server", message: object][] = [
  ["client", request(1, "initialize", { processId: 7 })],
  ["server", request(1, "window/workDoneProgress/create")],
  ["client", response(1, null)],
  ["server", response(1, { capabilities: {} })],
  ["server", request(2, "workspace/configuration")],
  ["client", request(2, "textDocument/hover")],
  ["client", response(2, [{}])],
  ["server", response(2, { contents: "a" })],
  ["client", [request(3, "textDocument/hover"), request(4, "textDocument/hover")]],
  ["server", request(3, "workspace/configuration")],
  ["server", [response(3, null), response(4, { contents: "b" })]],
  ["client", response(3, [])],
];
const PARTNERS = [4, 3, 2, 1, 7, 8, 5, 6, 11, 11, 12, 9, 9, 10];
const SENDERS = LOG.flatMap(([side, message]) => [message].flat().map(() => side));
const written = (prefixes: { client: string; server: string }) =>
  LOG.map(([side, message]) => prefixes[side] + JSON.stringify(message)).join("\n");
const directions = ({ messages }: Report) => messages.map(({ direction }) => direction);

describe.each([
  ["its own schemas", LSP],
  ["those and MCP's", { ...LSP, ...MCP }],
])("a log in which both sides send requests, with %s", (_, files) => {
  it.each([
    [{ client: "", server: "" }, SENDERS.map((side, index) => (index === 0 || index === 3 ? side : undefined))],
    [{ client: "--> ", server: "<-- " }, SENDERS],
    [{ client: "<-- ", server: "--> " }, SENDERS],
    [{ client: "Client sent: ", server: "Server sent: " }, SENDERS],
  ])("is paired and valid behind %j, and names only the senders that are known", async (prefixes, senders) => {
    const report = await checkPaste(registryWith(files), written(prefixes));
    expect(problemLines(report)).toEqual([]);
    expect(report.messages.map(({ partner }) => partner?.line)).toEqual(PARTNERS);
    expect(directions(report)).toEqual(senders);
  });
});

describe("plain JSON-RPC", () => {
  const check = (log: string | unknown[]) => checkPaste(registryWith({ ...LSP, ...MCP }), log);
  const hover = (id: number) => request(id, "textDocument/hover");

  it("takes requests whose ids count up for the client's", async () => {
    expect(directions(await check([hover(1), hover(2), response(1, null)]))).toEqual(["client", "client", "server"]);
  });

  it("warns of an id that one side uses twice", async () => {
    expect(problemLines(await check([hover(1), hover(1)]))).toEqual(["2 warning reused-id /id"]);
    const told = [hover(1), request(1, "workspace/configuration")].map((each) => `--> ${JSON.stringify(each)}`);
    expect(problemLines(await check(told.join("\n")))).toEqual(["2 warning reused-id /id"]);
  });

  it("stays plain beside a conversation in MCP", async () => {
    const mcp = `tools-1  | ${JSON.stringify(request(1, "tools/list"))}\n`;
    expect(problemLines(await check(mcp + written({ client: "lsp-1  | ", server: "lsp-1  | " })))).toEqual([]);
  });

  it("is not compared with the revisions of MCP", async () => {
    const files = {
      ...LSP,
      ...MCP,
      ...method("mcp/2025-06-18", "initialize", {}),
      ...method("mcp/2025-06-18", "tools/list", {}),
    };
    const { messages } = await checkPaste(registryWith(files), [request(1, "initialize", { processId: 7 })]);
    expect(messages).toMatchObject([{ target: "lsp/initialize/request", versions: undefined }]);
  });

  it("lends no schema to a revision of MCP that the registry lacks", async () => {
    const report = await check([request(0, "initialize", { protocolVersion: "2025-06-18" })]);
    expect(problemLines(report)).toEqual(["1 error missing-revision /params/protocolVersion"]);
  });
});
