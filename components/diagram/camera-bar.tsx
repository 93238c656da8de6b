import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Maximize, Minus, Plus } from "lucide-react";
import { fitting } from "@/core/diagram/camera";
import type { Area } from "@/core/diagram/layout";
import { Button } from "../ui/button";
import { useControls } from "./context";
import type { Lens } from "./use-camera";

/** Each is a button and one or more keys. */
export function movesOf(lens: Lens, whole: Area) {
  return [
    { name: "left", Icon: ArrowLeft, keys: ["ArrowLeft"], run: () => lens.pan(-1, 0) },
    { name: "up", Icon: ArrowUp, keys: ["ArrowUp"], run: () => lens.pan(0, -1) },
    { name: "down", Icon: ArrowDown, keys: ["ArrowDown"], run: () => lens.pan(0, 1) },
    { name: "right", Icon: ArrowRight, keys: ["ArrowRight"], run: () => lens.pan(1, 0) },
    { name: "out", Icon: Minus, keys: ["-"], run: () => lens.zoom(0.8) },
    { name: "in", Icon: Plus, keys: ["+", "="], run: () => lens.zoom(1.25) },
    { name: "fit", Icon: Maximize, keys: ["0"], run: () => lens.moveTo(fitting(whole, lens.size())) },
  ] as const;
}

export function CameraBar({ moves, scale }: { moves: ReturnType<typeof movesOf>; scale: number }) {
  const { words, locale } = useControls();
  const buttons = moves.map(({ name, Icon, run }) => (
    <Button key={name} label={words.camera[name]} onClick={run}>
      <Icon />
    </Button>
  ));
  return (
    <fieldset aria-label={words.camera.title} className="flex shrink-0 items-center max-md:mx-auto">
      {buttons.slice(0, 4)}
      <span className="mx-1.5 h-4 border-l" />
      {buttons[4]}
      <span className="w-11 text-center text-xs font-medium text-soft tabular-nums max-sm:sr-only">
        {scale.toLocaleString(locale, { style: "percent" })}
      </span>
      {buttons.slice(5)}
    </fieldset>
  );
}
