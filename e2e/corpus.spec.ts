import { readdirSync } from "node:fs";
import { sampled, sharedIsAbsent, sharedPath } from "../testing/shared-material";
import { expect, test } from "./fixtures";
import { startServer } from "./processes";

test.skip(sharedIsAbsent, "The corpus is absent.");

test("SchemaStore's pages answer 200, in under 1 MB", async () => {
  test.setTimeout(480_000);
  const directory = sharedPath("corpus/schemastore/schemas");
  const server = await startServer(directory);
  const paths = readdirSync(directory).map((name) => name.replace(/\.json$/, ""));
  const waiting = sampled(paths, 9);
  const wanted = waiting.length;
  const faults: string[] = [];
  let visited = 0;
  const visit = async (locale: string) => {
    for (let path = waiting.pop(); path; path = waiting.pop()) {
      const answer = await fetch(`${server.url}/${locale}/schemas/${encodeURIComponent(path)}`);
      const { byteLength } = await answer.arrayBuffer();
      if (answer.status !== 200 || byteLength > 1_000_000)
        faults.push(`${path}: ${answer.status}, ${byteLength} bytes`);
      visited++;
    }
  };
  await Promise.all([visit("nl"), visit("en")]).finally(server.stop);
  expect([paths.length, visited, faults]).toEqual([936, wanted, []]);
});
