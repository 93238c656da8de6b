import { compile } from "json-schema-to-typescript";
import * as estree from "prettier/plugins/estree";
import * as typescript from "prettier/plugins/typescript";
import { format } from "prettier/standalone";
import type { SchemaDocument } from "@/core/registry/document";
import type { Registry } from "@/core/registry/registry";
import { declarationsOf } from "@/core/typescript/declarations";

const COMPILING = { bannerComment: "", format: false, $refOptions: { resolve: { external: false } } };
const FORMATTING = { parser: "typescript", filepath: "types.d.ts", plugins: [typescript, estree], printWidth: 120 };
/** Prettier has a cost for each call, and takes much memory for a long text. */
const BATCH_CHARACTERS = 50_000;

/** A TypeScript module with the types of a document. `progress` is called now and then. */
export async function typeScriptOf(registry: Registry, document: SchemaDocument, progress = () => {}): Promise<string> {
  const parts: string[] = [];
  let batch = "";
  const flush = async () => {
    parts.push(await format(batch, FORMATTING));
    batch = "";
    progress();
  };
  for (const [name, schema] of declarationsOf(registry, document)) {
    if (batch.length > BATCH_CHARACTERS) await flush();
    // The library writes into its input and names whatever it meets twice, so it gets a tree of its own.
    batch += `${await compile(JSON.parse(JSON.stringify(schema)), name, COMPILING)}\n`;
  }
  await flush();
  return parts.join("\n") || "export {};\n";
}
