import { LRUCache } from "lru-cache";
import { type Position, positionsIn } from "../json/lines";
import { findSourceNode, type SourceNode, sourceTree } from "../json/source-tree";
import type { SourceFile } from "./source-file";

interface Located {
  readonly tree: SourceNode;
  readonly position: (offset: number) => Position;
}

// A tree takes several times the memory of its text, so only those of recently shown files are kept.
const located = new LRUCache<SourceFile, Located>({
  max: 30,
  maxSize: 3_000_000,
  sizeCalculation: (_, { text }) => Math.min(text.length + 1, 1_000_000),
  memoMethod: ({ text, syntax }) => ({ tree: sourceTree(text, syntax), position: positionsIn(text) }),
});

/** The tree of a readable file, and the positions of its offsets. */
export function locateSource(source: SourceFile): Located {
  return located.memo(source);
}

/** Where the value at `pointer` is written: at its key, if it has one. For an unreadable file, where reading stopped. */
export function positionOf(source: SourceFile, pointer: string): Position {
  if (source.problem) return positionsIn(source.text)(source.problem.offset);
  const { tree, position } = locateSource(source);
  const node = findSourceNode(tree, pointer);
  return position((node.key ?? node).start);
}
