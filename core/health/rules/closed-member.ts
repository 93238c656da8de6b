import { targetOf } from "../../registry/target";
import type { Unit } from "../../schema/unit";
import { conjunctsOf, isClosedTo } from "../conjuncts";
import { excerptOf } from "../finding";
import type { DocumentRule } from "../rule";

export const closedMember: DocumentRule = function* ({ document, spots, evaluating }) {
  for (const { node, unit } of spots) {
    const { references, allOf, properties, additionalProperties } = unit.rules;
    const isExtension = references.length > 0 && (properties.size > 0 || additionalProperties?.node.value === false);
    if (allOf.length === 0 && !isExtension) continue;
    evaluating(node.pointer);
    // A clash inside one member is that member's own finding.
    const members = [[unit], ...[...references, ...allOf].map(conjunctsOf)];
    const clash = firstClash(members);
    if (!clash) continue;
    const { node: closed } = clash.closed;
    yield {
      code: "closed-against",
      at: node.pointer,
      properties: excerptOf(clash.names),
      closed: closed.document === document ? `#${closed.pointer}` : targetOf(closed),
    };
  }
};

function firstClash(members: readonly Unit[][]): { closed: Unit; names: string[] } | undefined {
  for (const member of members) {
    for (const closed of member.filter(({ rules }) => rules.additionalProperties?.node.value === false)) {
      const offered = members.filter((other) => !other.includes(closed)).flatMap((other) => other.flatMap(offeredBy));
      const names = [...new Set(offered)].filter((name) => isClosedTo(closed, name));
      if (names.length > 0) return { closed, names };
    }
  }
  return undefined;
}

function offeredBy({ rules }: Unit): string[] {
  return [...rules.properties].flatMap(([name, { node }]) => (node.value === false ? [] : name));
}
