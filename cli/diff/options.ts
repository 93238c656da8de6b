import type { Direction } from "@/core/diff/comparison";
import type { Locale } from "@/i18n/locales";

export interface DiffOptions {
  readonly schemas?: string;
  readonly format: "text" | "json" | "markdown";
  readonly locale: Locale;
  readonly direction: Direction | "both";
  readonly failOnMild?: boolean;
  readonly failOnUnknown: boolean;
}
