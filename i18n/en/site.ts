import { count } from "./format";

export const site = {
  language: "English",
  defaultName: "Schema registry",
  skipToContent: "Skip to content",
  navigation: "Main",
  languages: "Language",
  breadcrumb: "Breadcrumb",
  schemas: "Schemas",
  playground: "Playground",
  compare: "Compare",
  health: "Health",
  theme: "Switch between light and dark",
  copied: "Copied",
  madeWith: "Made with Schemadex",
  schemaCount: (schemas: number) => count(schemas, "schema", "schemas"),
  intro: (schemas: number) =>
    `${count(schemas, "JSON Schema", "JSON Schemas")}. Find a field, see where it is used, or check a message.`,
  collections: "Collections",
  allSchemas: "All schemas",
  failure: {
    title: "This page could not be shown",
    advice: "Loading it again usually helps. If it doesn't, tell the registry's owner which page it was.",
    retry: "Load again",
  },
  trouble: {
    title: "This site may be out of date",
    configuration: "The registry's configuration has a mistake, so new schemas and settings don't show yet.",
    folder: "The registry's folder can't be read, so you see the schemas as they last were.",
    advice: "Its owner can find the cause in the server's log.",
  },
  notFound: {
    title: "This page doesn't exist",
    advice: "The schema may have been moved or renamed. Search for it by name, or browse the list.",
  },
};
