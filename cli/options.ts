import { InvalidArgumentError, Option } from "commander";
import { LOCALES } from "@/i18n/locales";

export const DEFAULT_DIRECTORY = "./schemas";

export function formatOption(...more: string[]): Option {
  return new Option("--format <format>", "how to print the results").choices(["text", "json", ...more]).default("text");
}

export function localeOption(): Option {
  return new Option("--locale <locale>", "the language of the results").choices(LOCALES).default("en");
}

export function basePathOption(): Option {
  const parse = (text: string) => {
    const segments = text.split("/").filter(Boolean);
    if (segments.every((segment) => /^(?!\.+$)[\w.~@+-]+$/.test(segment)))
      return segments.map((each) => `/${each}`).join("");
    throw new InvalidArgumentError("A base path looks like /repo, with letters, digits and . _ ~ @ + - only.");
  };
  return new Option("--base-path <path>", "the prefix of every address, such as /repo")
    .argParser(parse)
    .default("", "none");
}
