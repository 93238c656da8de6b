import { tableControls as en } from "./en/table-controls";
import type { Locale } from "./locales";
import { tableControls as nl } from "./nl/table-controls";

export type TableControls = typeof en;

export const tableControls: Record<Locale, TableControls> = { en, nl };
