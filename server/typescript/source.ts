import { compile } from "json-schema-to-typescript";
import * as estree from "prettier/plugins/estree";
import * as typescript from "prettier/plugins/typescript";
import { format } from "prettier/standalone";
import type { SchemaDocument } from "@/core/registry/document";
import type { Registry } from "@/core/registry/registry";
import { declarationsOf } from "@/core/typescript/declarations";

/** A TypeScript module with the types of a document. `progress` is called after each. */
export async function typeScriptOf(registry: Registry, document: SchemaDocument, progress = () => {}): Promise<string> {
  const parts: string[] = [];
  for (const [name, schema] of declarationsOf(registry, document)) {
    // The library writes into its input and names whatever it meets twice, so it gets a tree of its own.
    const source = await compile(JSON.parse(JSON.stringify(schema)), name, {
      bannerComment: "",
      format: false,
      $refOptions: { resolve: { external: false } },
    });
    parts.push(
      await format(source, {
        parser: "typescript",
        filepath: "types.d.ts",
        plugins: [typescript, estree],
        printWidth: 120,
      }),
    );
    progress();
  }
  return parts.join("\n") || "export {};\n";
}
