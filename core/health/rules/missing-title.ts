import { isObject } from "../../json/value";
import { rootNode } from "../../registry/node";
import { annotation } from "../../schema/texts";
import type { RegistryRule } from "../rule";

export const missingTitle: RegistryRule = function* (_, document) {
  const root = rootNode(document);
  if (root && isObject(root.value) && !annotation(root, "title", "")) yield { code: "no-title", at: "" };
};
