import { type KeyboardEvent, type SyntheticEvent, useEffect, useRef, useState } from "react";
import { revealing } from "@/core/diagram/camera";
import { boundsOf, type Layout } from "@/core/diagram/layout";
import type { End } from "@/core/diagram/model";
import { Arrows, Legend } from "./arrows";
import { Beyond } from "./beyond";
import { BoxView } from "./box-view";
import { CameraBar, movesOf } from "./camera-bar";
import { useControls } from "./context";
import { Minimap } from "./minimap";
import { useCamera } from "./use-camera";
import { useFraming } from "./use-framing";

interface Props {
  layout: Layout;
  /** The link that led here is gone, so the keyboard needs a new place. */
  takesFocus: boolean;
}

export function Canvas({ layout, takesFocus }: Props) {
  const { words, view } = useControls();
  const screen = useRef<HTMLDivElement>(null);
  const { transform, glides, lens } = useCamera(screen);
  const [lit, setLit] = useState<End>();
  const { boxes, arrows } = layout;
  const [subject] = boxes;
  const whole = boundsOf(boxes);
  const moves = movesOf(lens, whole);
  useFraming(layout, view, lens, transform);
  useEffect(() => {
    if (takesFocus) screen.current?.focus({ preventScroll: true });
  }, [takesFocus]);

  const light = ({ target }: SyntheticEvent) => {
    if (!(target instanceof Element)) return;
    const box = target.closest<HTMLElement>("[data-box]")?.dataset.box;
    const row = target.closest<HTMLElement>("[data-row]")?.dataset.row;
    setLit(box === undefined ? undefined : { box, row: row === undefined ? undefined : Number(row) });
  };

  const followFocus = (event: SyntheticEvent) => {
    light(event);
    const { target, currentTarget } = event;
    if (!(target instanceof Element) || !target.matches(":focus-visible")) return;
    const element = target.closest("[data-box]");
    const box = boxes.find(({ id }) => id === element?.getAttribute("data-box"));
    if (!element || !box || target === currentTarget) return;
    // Measured against its box, which is right even while both glide.
    const [outer, inner] = [element.getBoundingClientRect(), target.getBoundingClientRect()];
    const scale = outer.width / box.width;
    const [x, y] = [box.x + (inner.x - outer.x) / scale, box.y + (inner.y - outer.y) / scale];
    const control = { x, y, width: inner.width / scale, height: inner.height / scale };
    lens.moveTo(revealing(revealing(lens.camera(), box, lens.size()), control, lens.size()));
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey) return;
    const move = moves.find(({ keys }) => keys.some((key) => key === event.key));
    if (move) event.preventDefault();
    move?.run();
  };

  const { x, y, k } = transform;
  return (
    <>
      <div className="graph-stage">
        <section
          ref={screen}
          aria-label={words.diagram(subject?.name ?? "")}
          aria-describedby="graph-keys"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: like a region that scrolls, it takes the arrow keys
          tabIndex={0}
          className="graph-screen"
          data-glides={glides}
          style={{ backgroundPosition: `${x}px ${y}px`, backgroundSize: `${22 * Math.max(k, 0.6)}px `.repeat(2) }}
          onKeyDown={onKeyDown}
          onFocus={followFocus}
          onPointerOver={light}
          onPointerLeave={() => setLit(undefined)}
        >
          <div className="graph-world" style={{ transform: `translate(${x}px, ${y}px) scale(${k})` }}>
            <Arrows arrows={arrows} lit={lit} />
            {boxes.map((box) => (
              <BoxView key={box.id} box={box} />
            ))}
          </div>
        </section>
        <Beyond boxes={boxes} lens={lens} />
      </div>
      <div className="graph-foot">
        <Minimap boxes={boxes} whole={whole} lens={lens} />
        <div className="page flex flex-wrap items-center gap-x-6">
          <Legend {...layout} />
          <p id="graph-keys" className="min-w-0 flex-1 truncate text-right max-xl:sr-only">
            {words.keys}
          </p>
          <CameraBar moves={moves} scale={k} />
        </div>
      </div>
    </>
  );
}
