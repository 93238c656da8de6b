import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type RefObject, useLayoutEffect, useMemo, useState } from "react";
import { type Camera, SCALES } from "@/core/diagram/camera";

export interface Lens {
  size(): { width: number; height: number };
  camera(): Camera;
  moveTo(camera: Camera): void;
  /** In steps. */
  pan(right: number, down: number): void;
  zoom(factor: number): void;
}

/** Dragging, pinching and the wheel on `screen`, and the same moves for buttons and keys. */
export function useCamera(screen: RefObject<HTMLDivElement | null>) {
  const [shot, setShot] = useState({ transform: zoomIdentity, glides: false });
  const behaviour = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .scaleExtent([SCALES.least, SCALES.most])
        .clickDistance(4)
        .filter((event) => event.type === "wheel" || (!event.button && !(event.target instanceof HTMLInputElement)))
        .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) =>
          setShot((before) => ({ transform, glides: !sourceEvent && before.transform !== zoomIdentity })),
        ),
    [],
  );
  useLayoutEffect(() => {
    if (screen.current) select(screen.current).call(behaviour).on("dblclick.zoom", null);
  }, [screen, behaviour]);

  const lens = useMemo((): Lens => {
    const size = () => ({ width: screen.current?.clientWidth ?? 0, height: screen.current?.clientHeight ?? 0 });
    const camera = () => {
      const transform = screen.current ? zoomTransform(screen.current) : zoomIdentity;
      const [x, y] = transform.invert([size().width / 2, size().height / 2]);
      return { x, y, scale: transform.k };
    };
    const moveTo = ({ x, y, scale }: Camera) => {
      // Whole pixels keep text and borders sharp.
      const [left, top] = [Math.round(size().width / 2 - x * scale), Math.round(size().height / 2 - y * scale)];
      if (screen.current) behaviour.transform(select(screen.current), zoomIdentity.translate(left, top).scale(scale));
    };
    return {
      size,
      camera,
      moveTo,
      pan(right, down) {
        const { x, y, scale } = camera();
        moveTo({ x: x + (right * STEP) / scale, y: y + (down * STEP) / scale, scale });
      },
      zoom: (factor) => screen.current && behaviour.scaleBy(select(screen.current), factor),
    };
  }, [screen, behaviour]);
  return { ...shot, lens };
}

const STEP = 180;
