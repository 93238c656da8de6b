import { useMemo, useState } from "react";
import { layOut } from "@/core/diagram/layout";
import type { Diagram } from "@/core/diagram/model";
import { Canvas } from "./canvas";
import { ControlsContext, type DiagramControls } from "./context";

interface Props extends Omit<DiagramControls, "change"> {
  diagram: Diagram;
  takesFocus: boolean;
  onChange(view: DiagramControls["view"]): void;
}

/** One visit to one schema's diagram. */
export function Drawing({ diagram, takesFocus, onChange, ...rest }: Props) {
  const [anchor, setAnchor] = useState<Parameters<typeof layOut>[1]>();
  const layout = useMemo(() => layOut(diagram, anchor), [diagram, anchor]);
  const change: DiagramControls["change"] = (view, box) => {
    setAnchor(layout.boxes.find(({ id }) => id === box));
    onChange(view);
  };
  return (
    <ControlsContext value={{ ...rest, change }}>
      <Canvas layout={layout} takesFocus={takesFocus} />
    </ControlsContext>
  );
}
