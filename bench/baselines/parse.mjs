// Only reads and parses a folder's files, and keeps them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const [folder = ""] = process.argv.slice(2);
const parsed = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
console.log(parsed.length);
