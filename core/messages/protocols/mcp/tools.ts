import { LRUCache } from "lru-cache";
import { appendPointer, valueAt } from "../../../json/pointer";
import { isObject, type Json } from "../../../json/value";
import { writeJson } from "../../../json/write";
import { META_SCHEMAS } from "../../../registry/meta-schemas";
import { rootNode } from "../../../registry/node";
import { readSourceFile } from "../../../registry/source-file";
import { splitFragment } from "../../../registry/uri";
import { registryOfOne } from "../../check/chosen-schema";
import { combined, failure, type Outcome, remark, VALID, warning } from "../../check/outcome";
import type { OpenedSchema, Validator } from "../../check/validator";
import type { RpcMessage } from "../json-rpc/session";
import { owesOutput, TOOL_PLACES, toolsIn } from "./profile";

const KEYWORDS = ["inputSchema", "outputSchema"] as const;

/** A log lists the same tools again and again. */
const opened = new LRUCache<string, { schema?: OpenedSchema }>({
  max: 500,
  maxSize: 8_000_000,
  sizeCalculation: (_, text) => text.length,
  memoMethod(text) {
    const registry = registryOfOne(readSourceFile("tool.json", text));
    const node = registry.documents[0] && rootNode(registry.documents[0]);
    return { schema: node && { registry, node } };
  },
});
/** One registry for the meta-schemas, so that each is compiled once. */
const META = registryOfOne(readSourceFile("none.json", "{}"));

const open = (value: Json | undefined) => (isObject(value) ? opened.memo(writeJson(value)).schema : undefined);

/** Holds a message to the schemas that the log's own tools bring, and those schemas to their dialect. */
export async function checkTools(validator: Validator, message: Json, rpc: RpcMessage): Promise<Outcome> {
  const { tool, request, isResponse } = rpc;
  const outcomes: Outcome[] = [];
  for (const listed of isResponse ? toolsIn(message, rpc.method) : []) {
    for (const keyword of KEYWORDS) {
      const schema = open(listed[keyword]);
      if (schema) outcomes.push(await checkSchema(validator, schema, message, appendPointer(listed.at, keyword)));
    }
  }
  if (rpc.meantTool !== undefined && request?.tool !== undefined) {
    const notice = { code: "unknown-tool", name: request.tool, suggestion: rpc.meantTool } as const;
    return warning(
      remark(notice, TOOL_PLACES.name, { action: "set", pointer: TOOL_PLACES.name, value: rpc.meantTool }),
    );
  }
  const keyword = isResponse ? "outputSchema" : "inputSchema";
  const schema = open(tool?.[keyword]);
  if (!tool || !schema || (isResponse && !(request && owesOutput(message, request)))) return combined(...outcomes);
  const at = TOOL_PLACES[keyword];
  const { valid, errors, warnings } =
    isResponse && valueAt(message, at) === undefined
      ? failure({ ...remark({ code: "no-structured-content" }, "/result"), mark: "opening" })
      : await validator.check({ ...schema, mayBeOpen: true }, message, at);
  const source = { name: tool.name, keyword, line: tool.line } as const;
  return {
    valid,
    errors: errors.map((each) => ({ ...each, tool: source })),
    // A tool with no parameters has a schema that accepts anything, and rightly so.
    warnings: warnings
      .filter(({ fault }) => fault.code !== "accepts-anything")
      .map((each) => ({ ...each, tool: source })),
  };
}

async function checkSchema(
  validator: Validator,
  { registry, node }: OpenedSchema,
  message: Json,
  at: string,
): Promise<Outcome> {
  const meta = META_SCHEMAS.find(({ path }) => path === splitFragment(node.resource.dialect.uri)[0]);
  const metaNode = meta && rootNode(meta);
  const formed = metaNode ? await validator.check({ registry: META, node: metaNode }, message, at) : VALID;
  const broken = registry.referencesFrom(node.document).filter(({ to, ignored }) => !to.node && !ignored);
  // Those that make the message invalid come first, so that none is cut off.
  broken.sort((a, b) => Number(!a.to.document) - Number(!b.to.document));
  return combined(
    // Such as a `pattern` that is no regular expression.
    {
      ...formed,
      warnings: formed.warnings.filter(({ fault }) => fault.code === "format" || fault.code === "too-many-errors"),
    },
    ...broken.slice(0, 20).map(({ text, pointer, keyword, to }) => {
      const found = remark({ code: "broken-tool-reference", reference: text }, appendPointer(at + pointer, keyword));
      // One that leads outside the schema may well resolve for the client.
      return to.document ? failure(found) : warning(found);
    }),
  );
}
