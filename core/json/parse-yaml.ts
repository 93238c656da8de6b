import { type Document, type ErrorCode, isAlias, parseDocument, visit } from "yaml";
import { passedLimit } from "./measure";
import { type Parsed, type ReadCause, unreadable } from "./read-problem";

const CAUSES: Partial<Record<ErrorCode, ReadCause>> = {
  BAD_INDENT: "yaml-indentation",
  BLOCK_AS_IMPLICIT_KEY: "yaml-indentation",
  MULTILINE_IMPLICIT_KEY: "yaml-indentation",
  TAB_AS_INDENT: "yaml-tab",
  MISSING_CHAR: "yaml-unclosed",
  BAD_DQ_ESCAPE: "bad-escape",
  BAD_ALIAS: "yaml-alias",
  MULTIPLE_DOCS: "yaml-documents",
  RESOURCE_EXHAUSTION: "too-deep",
};

/** YAML 1.2's core schema keeps dates and the words `on` and `no` as strings. */
export function yamlDocument(text: string): Document.Parsed {
  // The specification counts a lone carriage return as a line break, and the library doesn't.
  return parseDocument(text.replace(/\r(?!\n)/g, "\n"), {
    schema: "core",
    merge: true,
    uniqueKeys: false,
    resolveKnownTags: false,
    prettyErrors: false,
    logLevel: "error",
  });
}

export function parseYaml(text: string): Parsed {
  const document = yamlDocument(text);
  const [error] = document.errors;
  if (error) return unreadable(CAUSES[error.code] ?? "yaml-syntax", error.pos[0], text.slice(...error.pos));
  if (document.contents === null) return unreadable("empty");
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: 10_000 });
  } catch (thrown) {
    return unknownAlias(document) ?? unreadable(thrown instanceof RangeError ? "too-deep" : "yaml-expansion");
  }
  const passed = passedLimit(value);
  if (passed) return unreadable(passed === "depth" ? "too-deep" : "yaml-expansion");
  // Aliases share objects; the copy gives every place its own.
  return unlikeJson(document, text) ?? { value: JSON.parse(JSON.stringify(value)) };
}

function unknownAlias(document: Document.Parsed): Parsed | undefined {
  const anchors = new Set<string | undefined>();
  let found: Parsed | undefined;
  visit(document, {
    Node(_, node) {
      if (!isAlias(node)) anchors.add(node.anchor);
      else if (!anchors.has(node.source)) found ??= unreadable("yaml-alias", node.range?.[0], `*${node.source}`);
    },
  });
  return found;
}

/** `.inf` and `.nan` would silently turn into `null`. */
function unlikeJson(document: Document.Parsed, text: string): Parsed | undefined {
  let found: Parsed | undefined;
  visit(document, {
    Scalar(place, { value, range }) {
      if (place === "key" || typeof value !== "number" || Number.isFinite(value) || !range) return;
      found ??= unreadable("bad-number", range[0], text.slice(range[0], range[1]));
    },
  });
  return found;
}
