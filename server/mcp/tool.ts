import type { CallToolResult, McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { markNumbers, unmarkNumbers } from "@/core/json/write";
import { LOCALES, wordsFor } from "@/i18n/locales";
import { type Paging, pageOfItems, pageOfText } from "../api/paging";
import { Refusal, type Scope } from "../api/route";
import { count } from "../api/shapes";
import type { Site } from "../site";

interface Definition<Input extends z.ZodObject, Answer> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly input: Input;
  answer(scope: Scope, input: z.output<Input>, paging: Paging): Answer | Promise<Answer>;
}

export type ItemPage = ReturnType<typeof pageOfItems<object>>;

export type Tool = (server: McpServer, site: Site) => void;

const pagingInput = z.object({
  cursor: z.string().optional().describe("The last answer's `nextCursor`. Keep the other arguments the same."),
  locale: z.enum(LOCALES).default("en").describe("The language of titles, descriptions and messages."),
});
const nextCursor = z.string().optional().describe("Present where there is more.");
const shortened = z.literal(true).optional().describe("Too large for a page: long texts and lists are cut.");

/** A tool that answers with a list, a page at a time, and with a `summary` of the whole on each page. */
export function listTool<Input extends z.ZodObject, Summary extends z.ZodObject>(
  { item, summary, pageSize }: { item: z.ZodObject; summary?: Summary; pageSize?: number },
  definition: Definition<Input, ({ items: readonly object[] } | { page: ItemPage }) & { summary?: z.output<Summary> }>,
): Tool {
  const items = z.array(item.extend({ shortened }));
  const output = z.object({ ...summary?.shape, items, total: count.describe("Items on all pages."), nextCursor });
  return tool(definition, output, (answer, paging) => {
    // The SDK writes the answer itself, so exact numbers stay marked until the endpoint has its text.
    const marked = (items: readonly object[]): object[] => JSON.parse(JSON.stringify(items, markNumbers));
    const page = "page" in answer ? answer.page : pageOfItems(marked(answer.items), paging, pageSize);
    const structuredContent = { ...answer.summary, ...page };
    return { structuredContent, content: [{ type: "text", text: unmarkNumbers(JSON.stringify(structuredContent)) }] };
  });
}

/** A tool that answers with a text, in parts where it is long. */
export function textTool<Input extends z.ZodObject>(definition: Definition<Input, string>): Tool {
  return tool(definition, z.object({ text: z.string(), nextCursor }), (whole, paging) => {
    const page = pageOfText(whole, paging);
    const texts = [page.text, ...(page.nextCursor ? [wordsFor(paging.locale).api.morePages(page.nextCursor)] : [])];
    return { structuredContent: page, content: texts.map((text) => ({ type: "text", text })) };
  });
}

function tool<Input extends z.ZodObject, Answer>(
  { name, title, description, input, answer }: Definition<Input, Answer>,
  outputSchema: z.ZodObject,
  present: (answer: Answer, paging: Paging) => CallToolResult,
): Tool {
  // Strict, so that a misspelt `target` is refused and not taken for an absent one.
  const inputSchema: z.ZodObject = z.strictObject({ ...input.shape, ...pagingInput.shape });
  const annotations = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };
  return (server, site) =>
    server.registerTool(name, { title, description, inputSchema, outputSchema, annotations }, async (given) => {
      const paging = pagingInput.parse(given);
      try {
        return present(await answer({ site, locale: paging.locale }, input.parse(given), paging), paging);
      } catch (error) {
        // The SDK turns either into a result with `isError`, which would hide a bug.
        if (!(error instanceof Refusal)) console.error(error);
        throw error;
      }
    });
}
