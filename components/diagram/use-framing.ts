import { type ZoomTransform, zoomIdentity } from "d3-zoom";
import { useEffect, useLayoutEffect, useRef } from "react";
import { cameraFragment, opening, readCamera, revealing } from "@/core/diagram/camera";
import { boundsOf, type Layout } from "@/core/diagram/layout";
import type { DiagramView } from "@/core/diagram/view";
import type { Lens } from "./use-camera";

const ADDRESS_PAUSE = 300;

/** Points the camera at a new diagram and at what a switch adds to it, and keeps its place in the address. */
export function useFraming(layout: Layout, view: DiagramView, lens: Lens, transform: ZoomTransform): void {
  const [subject] = layout.boxes;
  const last = useRef<{ layout: Layout; view: DiagramView }>(undefined);
  // Kept until the next change, as the cards of what a switch adds arrive later.
  const beforeSwitch = useRef<Layout>(undefined);

  useLayoutEffect(() => {
    const before = last.current;
    last.current = { layout, view };
    if (!subject) return;
    if (!before) return lens.moveTo(readCamera(location.hash) ?? opening(boundsOf(layout.boxes), subject, lens.size()));
    // A list that is being typed in or leafed through stays still.
    if (view !== before.view) beforeSwitch.current = view.flipped === before.view.flipped ? undefined : before.layout;
    if (!beforeSwitch.current) return;
    const heights = new Map(beforeSwitch.current.boxes.map(({ id, height }) => [id, height]));
    const grown = layout.boxes.filter(({ id, height }) => height > (heights.get(id) ?? 0));
    if (grown.length > 0) lens.moveTo(revealing(lens.camera(), boundsOf(grown), lens.size()));
  }, [layout, view, subject, lens]);

  // Until the camera has moved, the address leaves it out, so that a link fits the screen of whoever opens it.
  const first = useRef<ZoomTransform>(undefined);
  useEffect(() => {
    if (transform === zoomIdentity) return;
    first.current ??= transform;
    if (!subject || (first.current === transform && !location.hash)) return;
    const timer = setTimeout(() => {
      const { x, y, scale } = lens.camera();
      history.replaceState(null, "", cameraFragment({ x: x - subject.x, y: y - subject.y, scale }));
    }, ADDRESS_PAUSE);
    return () => clearTimeout(timer);
  }, [transform, subject, lens]);
}
