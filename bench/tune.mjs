// Runs tune-weights.ts as the tests would: Node alone can't load the source.
import { createVitest } from "vitest/node";

const vitest = await createVitest("test", { watch: false });
await vitest.import("./bench/tune-weights.ts").finally(() => vitest.close());
