import type { PointerEvent } from "react";
import { type Area, boundsOf, type PlacedBox } from "@/core/diagram/layout";
import type { Lens } from "./use-camera";

/** Where the screen is in a diagram that doesn't fit on it. The pan buttons do the same for the keyboard. */
export function Minimap({ boxes, whole, lens }: { boxes: readonly PlacedBox[]; whole: Area; lens: Lens }) {
  const { x, y, scale } = lens.camera();
  const [width, height] = [lens.size().width / scale, lens.size().height / scale];
  const seen = { x: x - width / 2, y: y - height / 2, width, height };
  const both = boundsOf([whole, seen]);
  if (!width || (both.width - width < 1 && both.height - height < 1)) return null;
  const goTo = ({ currentTarget, clientX, clientY, buttons }: PointerEvent<SVGSVGElement>) => {
    if (buttons !== 1) return;
    const point = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    lens.moveTo({ x: point.x, y: point.y, scale });
  };
  return (
    <svg
      aria-hidden="true"
      className="graph-minimap"
      viewBox={`${whole.x - 80} ${whole.y - 80} ${whole.width + 160} ${whole.height + 160}`}
      onPointerDown={goTo}
      onPointerMove={goTo}
    >
      {boxes.map((box) => (
        <rect key={box.id} x={box.x} y={box.y} width={box.width} height={box.height} rx={16} data-role={box.role} />
      ))}
      <rect {...seen} rx={24} data-role="screen" />
    </svg>
  );
}
