import type { DataFamily } from "../library/data-family";

export const graphData: DataFamily = { read: () => undefined, names: () => [] };
