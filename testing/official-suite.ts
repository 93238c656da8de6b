import { DIALECTS } from "@/core/dialects/dialects";
import type { Json } from "@/core/json/value";
import { placeFiles } from "@/core/registry/entries";
import type { SchemaNode } from "@/core/registry/node";
import { type Registry, registryOf } from "@/core/registry/registry";
import { readSourceFile } from "@/core/registry/source-file";
import { filesIn, nodeOf } from "./registries";
import { sharedPath } from "./shared-material";

/** One schema of the JSON Schema Test Suite with its tests. It is plain JSON, so it can be sent to a browser. */
export interface SuiteGroup {
  readonly name: string;
  readonly dialect: string;
  readonly schema: Json;
  readonly tests: readonly { readonly description: string; readonly data: Json; readonly valid: boolean }[];
}

const FOLDERS = {
  draft4: "draft-04",
  draft6: "draft-06",
  draft7: "draft-07",
  "draft2019-09": "2019-09",
  "draft2020-12": "2020-12",
};
const PARTS = { required: /^[^/]+$/, formats: /^optional\/format\//, optional: /^optional\/[^/]+$/ };

export function suiteGroups(part: keyof typeof PARTS): SuiteGroup[] {
  return Object.entries(FOLDERS).flatMap(([folder, dialectName]) => {
    const dialect = DIALECTS.find(({ name }) => name === dialectName)?.uri ?? "";
    return filesIn(sharedPath("corpus/test-suite/tests", folder))
      .filter(({ name }) => PARTS[part].test(name))
      .flatMap((file) => {
        const groups: (Pick<SuiteGroup, "schema" | "tests"> & { description: string })[] = JSON.parse(file.text);
        return groups.map(({ description, schema, tests }) => ({
          name: `${folder}/${file.name}: ${description}`,
          dialect,
          schema,
          tests,
        }));
      });
  });
}

/** The files that the suite's schemas find under `http://localhost:1234/`. */
function suiteRemotes(): { name: string; text: string }[] {
  return filesIn(sharedPath("corpus/test-suite/remotes")).map(({ name, text }) => ({ name: `remotes/${name}`, text }));
}

let remotes: ReturnType<typeof readSourceFile>[] | undefined;

export function suiteRegistry({ schema, dialect }: SuiteGroup): { registry: Registry; node: SchemaNode } {
  remotes ??= suiteRemotes().map(({ name, text }) => readSourceFile(name, text));
  const entries = placeFiles([readSourceFile("schema.json", JSON.stringify(schema)), ...remotes], {
    defaultDialect: dialect,
    collections: new Map([["remotes", { baseUri: "http://localhost:1234/" }]]),
  });
  // Some, such as `{"format": "email"}`, could as well be data.
  const registry = registryOf(entries.map((entry) => ({ ...entry, isSchema: true })));
  return { registry, node: nodeOf(registry, "schema") };
}
