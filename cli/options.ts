import { Option } from "commander";
import { LOCALES } from "@/i18n/locales";

export const DEFAULT_DIRECTORY = "./schemas";

export function formatOption(...more: string[]): Option {
  return new Option("--format <format>", "how to print the results").choices(["text", "json", ...more]).default("text");
}

export function localeOption(): Option {
  return new Option("--locale <locale>", "the language of the results").choices(LOCALES).default("en");
}
