import { createJobRunner } from "@/components/browser/job-runner";
import { browserLoader } from "@/components/browser/loader";
import type { Json } from "@/core/json/value";
import { writeJson } from "@/core/json/write";
import { pageOf } from "@/core/links/page-of";
import { openTarget } from "@/core/loader/loader";
import { formatTarget } from "@/core/registry/target";
import { isDefinitionsOnly } from "@/core/schema/definitions-only";
import { schemaToShow } from "@/core/schema/schema-reader";
import { annotation, documentTitle } from "@/core/schema/texts";
import { writtenExamples } from "@/core/schema/written-examples";
import { acceptsAnything } from "@/core/validate/accepts-anything";

/** What the playground shows of a schema in the registry. */
export interface SchemaFacts {
  readonly target: string;
  readonly path: string;
  readonly pointer: string;
  readonly title: string;
  readonly page: string;
  /** The text of its document. */
  readonly source: string;
  readonly examples: readonly string[];
  /** Where the schema itself accepts anything, the definitions to choose from. */
  readonly offered: readonly { readonly name: string; readonly target: string }[];
}

const MOST_EXAMPLES = 50;
const pretty = (value: Json) => `${writeJson(value, 2)}\n`;

export async function schemaFacts(target: string, locale: string): Promise<SchemaFacts | undefined> {
  const { registry, node } = (await openTarget(browserLoader, target)) ?? {};
  if (!registry || !node) return undefined;
  const { document, pointer } = node;
  const definitions = registry.definitions(document);
  const isOpen = !pointer && (acceptsAnything(schemaToShow(registry, node)) || isDefinitionsOnly(registry, node));
  return {
    target,
    path: document.path,
    pointer,
    title: pointer
      ? (definitions.get(pointer)?.name ?? annotation(node, "title", locale) ?? pointer)
      : documentTitle(document, locale),
    page: pageOf(registry, node, locale),
    source: document.source.text,
    examples: writtenExamples(registry, node).slice(0, MOST_EXAMPLES).map(pretty),
    offered: [...(isOpen ? definitions.values() : [])].map(({ name, pointer }) => ({
      name,
      target: formatTarget(document.path, pointer),
    })),
  };
}

const PATIENCE_MILLISECONDS = 5000;

/** In a worker of its own, so that a paste never waits for it. */
export async function generatedExample(target: string): Promise<string | undefined> {
  const runner = createJobRunner();
  const outcome = await runner
    .run("example", { target }, { milliseconds: PATIENCE_MILLISECONDS })
    .finally(runner.close);
  return outcome.status === "done" && outcome.output ? pretty(outcome.output.value) : undefined;
}
