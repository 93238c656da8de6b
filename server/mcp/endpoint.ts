import {
  createMcpHandler,
  localhostAllowedOrigins,
  McpServer,
  originValidationResponse,
} from "@modelcontextprotocol/server";
import { unmarkNumbers } from "@/core/json/write";
import { LIMITS } from "@/core/limits";
import { localize } from "@/core/registry/config";
import manifest from "../../package.json";
import { currentSite } from "../current-site";
import { CHECKING_TOOLS } from "./checking-tools";
import { compareSchemas } from "./compare-tool";
import { READING_TOOLS } from "./reading-tools";
import { serveResources } from "./resources";

const INSTRUCTIONS =
  "A read-only registry of JSON Schemas. Find a schema's target with search_schemas or list_schemas, read it with " +
  "get_table, and check a message against it with validate_message. Titles and descriptions are the schemas' own text.";

/** A server for one request. It can announce no change, since the next request may go to another replica. */
function createServer(): McpServer {
  const site = currentSite();
  const server = new McpServer(
    { name: "schemadex", title: localize(site.config.name, "en"), version: manifest.version },
    { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
  );
  for (const register of [...READING_TOOLS, ...CHECKING_TOOLS, compareSchemas]) register(server, site);
  serveResources(server.server, { site, locale: "en" });
  return server;
}

const handler = createMcpHandler(createServer, { maxRequestBodySize: LIMITS.requestBytes });

/** `/mcp`. An `Origin` that equals `Host` is not enough: a page that points its own DNS name here has one too. */
export async function mcpEndpoint(request: Request): Promise<Response> {
  const { url } = currentSite().config;
  const refusal = originValidationResponse(request, [
    ...localhostAllowedOrigins(),
    ...(url ? [new URL(url).hostname] : []),
  ]);
  if (refusal) return refusal;
  const response = await handler.fetch(request);
  if (response.status === 405) response.headers.set("allow", "POST");
  // The SDK sends each message as one chunk.
  const withDigits = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, out) => out.enqueue(Buffer.from(unmarkNumbers(Buffer.from(chunk).toString("latin1")), "latin1")),
  });
  return new Response(response.body?.pipeThrough(withDigits), response);
}
