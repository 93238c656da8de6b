import type { DataFamily } from "../library/data-family";

export const identifyData: DataFamily = { read: () => undefined, names: () => [] };
