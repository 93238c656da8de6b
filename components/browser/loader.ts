import { createLoader } from "@/core/loader/loader";
import { readData } from "./read-data";

/** The registry as this page can reach it. It brings in the readers of JSON and YAML: load it with `import()`. */
export const browserLoader = createLoader(readData);
