import type { Layout, PlacedArrow } from "@/core/diagram/layout";
import type { End } from "@/core/diagram/model";
import { useControls } from "./context";

const KINDS = ["use", "definition", "cycle", "unresolved"] as const;

/** The arrows that touch `lit`, a box or one of its rows, stand out. */
export function Arrows({ arrows, lit }: { arrows: readonly PlacedArrow[]; lit: End | undefined }) {
  const touches = ({ box, row }: End) => box === lit?.box && (lit.row === undefined || row === lit.row);
  return (
    <svg aria-hidden="true" className="graph-arrows">
      {[...KINDS, "lit"].map((kind) => (
        <marker key={kind} id={`tip-${kind}`} data-kind={kind} {...TIP}>
          <path d="M1 1.5 8 5 1 8.5z" />
        </marker>
      ))}
      {arrows.map(({ id, path, kind, from, to }) => {
        const isLit = touches(from) || touches(to);
        const look = isLit && (kind === "use" || kind === "definition") ? "lit" : kind;
        return <path key={id} d={path} data-kind={look} data-lit={isLit} markerEnd={`url(#tip-${look})`} />;
      })}
    </svg>
  );
}

const TIP = { markerUnits: "userSpaceOnUse", markerWidth: 10, markerHeight: 10, refX: 3, refY: 5, orient: "auto" };

export function Legend({ boxes, arrows }: Layout) {
  const { legend } = useControls().words;
  return (
    <ul aria-label={legend.title} className="graph-legend">
      {KINDS.filter((kind) => arrows.some((arrow) => arrow.kind === kind)).map((kind) => (
        <li key={kind}>
          <svg aria-hidden="true" width="24" height="8">
            <path d="M1 4h22" data-kind={kind} />
          </svg>
          {legend[kind]}
        </li>
      ))}
      {boxes.some(({ rows }) => rows.some(({ required }) => required)) && (
        <li>
          <span className="graph-required" />
          {legend.required}
        </li>
      )}
    </ul>
  );
}
