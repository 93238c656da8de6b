import { Composer, type CST, isAlias, isScalar, Parser, visit } from "yaml";

const STEP = 2;

/** Where the lines of a token go. */
interface Margin {
  /** The column of a line that it starts. Absent inside brackets, where lines only move along. */
  readonly column?: number;
  /** How far the block around it moves, and so do the further lines of a scalar or of a `[…]` or `{…}`. */
  readonly shift: number;
}

/**
 * Indents by two and evens out spaces. Every other token is copied from the text, so that none is spelt anew. Undefined
 * where the text is no YAML, or the result would not say the same.
 */
export function formatYaml(text: string): string | undefined {
  const tokens = [...new Parser().parse(text)];
  const before = outline(tokens);
  if (before === undefined) return undefined;
  const formatted = layOut(tokens);
  // A line break at the very end can be part of a block scalar.
  const candidates = formatted.endsWith("\n") ? [formatted] : [`${formatted}\n`, formatted];
  return candidates.find((candidate) => outline([...new Parser().parse(candidate)]) === before);
}

/** Each node with its depth, its properties and its text. */
function outline(tokens: readonly CST.Token[]): string | undefined {
  const documents = [...new Composer({ schema: "failsafe", uniqueKeys: false }).compose(tokens)];
  if (documents.length === 0 || documents.some(({ errors }) => errors.length > 0)) return undefined;
  const nodes: unknown[] = [];
  for (const document of documents) {
    visit(document, {
      Node(key, node, path) {
        nodes.push([path.length, key, node.anchor, node.tag, (isScalar(node) || isAlias(node)) && node.source]);
      },
    });
  }
  return JSON.stringify(nodes);
}

function layOut(tokens: readonly CST.Token[]): string {
  const pieces: string[] = [];
  let isLineStart = true;
  let spaces = "";

  const write = (source: string, shift: number, column = spaces.length + shift) => {
    pieces.push(isLineStart ? " ".repeat(Math.max(0, column)) : spaces && " ", source);
    isLineStart = false;
    spaces = "";
  };
  const endLine = (source: string) => {
    pieces.push(source);
    isLineStart = true;
    spaces = "";
  };

  const put = (token: CST.Token | null | undefined, { column, shift }: Margin) => {
    const putAll = (all: readonly (CST.Token | null | undefined)[] = []) => {
      for (const each of all) put(each, { column, shift });
    };
    if (!token) return;
    switch (token.type) {
      case "space":
        spaces += token.source;
        return;
      case "newline":
        return endLine(token.source);
      case "document":
        return putAll([...token.start, token.value, ...(token.end ?? [])]);
      case "block-map":
      case "block-seq": {
        const outer = column ?? 0;
        for (const { start, key, sep = [], value } of token.items) {
          const margin = { column: outer, shift: outer - token.indent };
          for (const each of [...start, key, ...sep, value]) {
            const isIndicator = each?.type.endsWith("-ind");
            put(each, isIndicator ? { ...margin, column: outer } : margin);
            if (isIndicator) margin.column = outer + STEP;
          }
        }
        return;
      }
      case "flow-collection": {
        putAll([token.start]);
        const inside = token.items.flatMap(({ start, key, sep = [], value }) => [...start, key, ...sep, value]);
        for (const each of [...inside, ...token.end]) put(each, { shift });
        return;
      }
      case "block-scalar":
        putAll(token.props);
        return endLine(shifted(token.source, blockShift(token, column ?? 0) ?? shift));
      default: {
        const [first = "", ...further] = token.source.split("\n");
        write([first, ...further.map((line) => shifted(line, shift))].join("\n"), shift, column);
        return putAll("end" in token ? token.end : []);
      }
    }
  };
  for (const token of tokens) put(token, { column: 0, shift: 0 });
  return pieces.join("");
}

/** What brings a block scalar's text to `column`. Undefined where its header says how far it is indented. */
function blockShift({ props: [header], source }: CST.BlockScalar, column: number): number | undefined {
  const indent = /^( *)[^ \n]/m.exec(source)?.[1];
  const isFixed = header?.type === "block-scalar-header" && /\d/.test(header.source);
  return isFixed || indent === undefined || column === 0 ? undefined : column - indent.length;
}

function shifted(lines: string, by: number): string {
  const move = (line: string) => (by > 0 ? " ".repeat(by) + line : line.replace(/^ +/, (indent) => indent.slice(-by)));
  return lines.replace(/[^\n]+/g, move);
}
