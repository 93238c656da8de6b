import { LRUCache } from "lru-cache";
import { appendPointer, valueAt } from "../../../json/pointer";
import { isArray, isObject, type Json, member, stringMember } from "../../../json/value";
import { writeJson } from "../../../json/write";
import { META_SCHEMAS } from "../../../registry/meta-schemas";
import { rootNode } from "../../../registry/node";
import { readSourceFile } from "../../../registry/source-file";
import { splitFragment } from "../../../registry/uri";
import { registryOfOne } from "../../check/chosen-schema";
import { combined, failure, type Outcome, VALID, warning } from "../../check/outcome";
import type { OpenedSchema, Validator } from "../../check/validator";
import { faultAt } from "../../fault";

export interface ListedTool {
  readonly name: string;
  /** The line of the message that lists it, and its pointer there. */
  readonly line: number;
  readonly at: string;
  readonly inputSchema?: Json;
  readonly outputSchema?: Json;
}

/** The part of a message that each of a tool's schemas describes. */
const DESCRIBED = { inputSchema: "/params/arguments", outputSchema: "/result/structuredContent" };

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

export function toolsIn(response: Json, line: number): ListedTool[] {
  const tools = valueAt(response, "/result/tools");
  return (isArray(tools) ? tools : []).flatMap((tool, index) => {
    const name = stringMember(tool, "name");
    const schemas = { inputSchema: member(tool, "inputSchema"), outputSchema: member(tool, "outputSchema") };
    return name === undefined ? [] : [{ name, line, at: `/result/tools/${index}`, ...schemas }];
  });
}

export function misspeltTool(name: string, suggestion: string): Outcome {
  const fix = { action: "set", pointer: "/params/name", value: suggestion } as const;
  return warning(faultAt({ code: "unknown-tool", name, suggestion }, fix.pointer, fix));
}

/** Holds the schemas of the tools that a message lists to their dialect. */
export async function checkListedTools(validator: Validator, message: Json, tools: readonly ListedTool[]) {
  const outcomes: Outcome[] = [];
  for (const tool of tools) {
    for (const keyword of ["inputSchema", "outputSchema"] as const) {
      const schema = open(tool[keyword]);
      if (schema) outcomes.push(await checkSchema(validator, schema, message, appendPointer(tool.at, keyword)));
    }
  }
  return combined(...outcomes);
}

/** Holds a call or its result to the schema that the log listed for the tool. */
export async function checkToolUse(
  validator: Validator,
  message: Json,
  tool: ListedTool | undefined,
  keyword: keyof typeof DESCRIBED,
): Promise<Outcome> {
  const schema = open(tool?.[keyword]);
  if (!tool || !schema) return VALID;
  const at = DESCRIBED[keyword];
  const { valid, errors, warnings } =
    keyword === "outputSchema" && valueAt(message, at) === undefined
      ? failure({ ...faultAt({ code: "no-structured-content" }, "/result"), mark: "opening" })
      : await validator.check({ ...schema, mayBeOpen: true }, message, at);
  const listedIn = { name: tool.name, keyword, line: tool.line } as const;
  return {
    valid,
    errors: errors.map((each) => ({ ...each, listedIn })),
    // A tool with no parameters has a schema that accepts anything, and rightly so.
    warnings: warnings.filter((fault) => fault.code !== "accepts-anything").map((each) => ({ ...each, listedIn })),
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
      warnings: formed.warnings.filter((fault) => fault.code === "format" || fault.code === "too-many-errors"),
    },
    ...broken.slice(0, 20).map(({ text, pointer, keyword, to }) => {
      const found = faultAt({ code: "broken-tool-reference", reference: text }, appendPointer(at + pointer, keyword));
      // One that leads outside the schema may well resolve for the client.
      return to.document ? failure(found) : warning(found);
    }),
  );
}
