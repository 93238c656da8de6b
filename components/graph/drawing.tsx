import { useMemo, useState } from "react";
import { layOut } from "@/core/graph/layout";
import type { Diagram } from "@/core/graph/model";
import { Canvas } from "./canvas";
import { type Controls, ControlsContext } from "./context";

interface Props extends Omit<Controls, "change"> {
  diagram: Diagram;
  takesFocus: boolean;
  onChange(view: Controls["view"]): void;
}

/** One visit to one schema's diagram. */
export function Drawing({ diagram, takesFocus, onChange, ...rest }: Props) {
  const [anchor, setAnchor] = useState<Parameters<typeof layOut>[1]>();
  const layout = useMemo(() => layOut(diagram, anchor), [diagram, anchor]);
  const change: Controls["change"] = (view, box) => {
    setAnchor(layout.boxes.find(({ id }) => id === box));
    onChange(view);
  };
  return (
    <ControlsContext value={{ ...rest, change }}>
      <Canvas layout={layout} takesFocus={takesFocus} />
    </ControlsContext>
  );
}
