import { mcpEndpoint } from "@/server/mcp/endpoint";

export const POST = mcpEndpoint;
export { POST as GET, POST as DELETE };
