import type { DataFamily } from "../library/data-family";

export const searchData: DataFamily = { read: () => undefined, names: () => [] };
