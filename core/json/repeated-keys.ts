import { appendPointer } from "./pointer";
import type { RepeatedKey, Syntax } from "./read-problem";
import type { SourceNode } from "./source-tree";

export function repeatedKeys(tree: SourceNode, syntax: Syntax): RepeatedKey[] {
  const found: RepeatedKey[] = [];
  const visit = ({ children }: SourceNode, pointer: string) => {
    const winners = new Map<string, SourceNode>();
    const offsets = new Map<string, number>();
    for (const [index, child] of children.entries()) {
      const name = child.key?.name ?? String(index);
      const earlier = winners.get(name)?.key;
      // YAML's merge key may stand more than once.
      if (earlier && (name !== "<<" || syntax !== "yaml")) offsets.set(name, earlier.start);
      winners.set(name, child);
    }
    for (const [key, offset] of offsets) found.push({ at: appendPointer(pointer, key), key, offset });
    for (const [name, child] of winners) if (child.children.length > 0) visit(child, appendPointer(pointer, name));
  };
  visit(tree, "");
  return found;
}
