import { type KeyboardEvent, type SyntheticEvent, useEffect, useLayoutEffect, useRef, useState } from "react";
import { cameraFragment, opening, readCamera, revealing } from "@/core/graph/camera";
import { boundsOf, type Layout } from "@/core/graph/layout";
import type { End } from "@/core/graph/model";
import { Arrows, Legend } from "./arrows";
import { BoxView } from "./box-view";
import { CameraBar, movesOf } from "./camera-bar";
import { useControls } from "./context";
import { Minimap } from "./minimap";
import { useCamera } from "./use-camera";

interface Props {
  layout: Layout;
  /** The link that led here is gone, so the keyboard needs a new place. */
  takesFocus: boolean;
}

export function Canvas({ layout, takesFocus }: Props) {
  const { words } = useControls();
  const screen = useRef<HTMLDivElement>(null);
  const { transform, glides, lens } = useCamera(screen);
  const [lit, setLit] = useState<End>();
  const { boxes, arrows } = layout;
  const [subject] = boxes;
  const whole = boundsOf(boxes);
  const moves = movesOf(lens, whole);
  const before = useRef<Layout>(undefined);

  useLayoutEffect(() => {
    const known = before.current;
    before.current = layout;
    if (!subject || known === layout) return;
    if (!known) {
      if (takesFocus) screen.current?.focus({ preventScroll: true });
      return lens.moveTo(readCamera(location.hash) ?? opening(whole, subject, lens.size()));
    }
    // What a switch adds comes into view. A list that is being typed in or leafed through stays still.
    if (!document.activeElement?.matches(".graph-port")) return;
    const added = boxes.filter(({ id }) => !known.boxes.some((box) => box.id === id));
    if (added.length > 0) lens.moveTo(revealing(lens.camera(), boundsOf(added), lens.size()));
  });

  // A link keeps the camera once the reader has moved it. Until then it fits the screen of whoever opens it.
  const first = useRef<typeof transform>(undefined);
  useEffect(() => {
    if (!glides && transform.k === 1 && !transform.x && !transform.y) return;
    first.current ??= transform;
    if (!subject || (first.current === transform && !location.hash)) return;
    const timer = setTimeout(() => {
      const { x, y, scale } = lens.camera();
      history.replaceState(null, "", cameraFragment({ x: x - subject.x, y: y - subject.y, scale }));
    }, 300);
    return () => clearTimeout(timer);
  }, [transform, glides, subject, lens]);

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
              <BoxView key={box.id} box={box} subjectPath={subject?.card?.path} />
            ))}
          </div>
        </section>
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
