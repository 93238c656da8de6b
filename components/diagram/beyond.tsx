import { ArrowLeft, ArrowRight } from "lucide-react";
import { beyond, revealing } from "@/core/diagram/camera";
import type { PlacedBox } from "@/core/diagram/layout";
import { Button } from "../ui/button";
import { useControls } from "./context";
import { Name } from "./name";
import type { Lens } from "./use-camera";

/** A phone has room for one column. These name the next on each side, and lead there. */
export function Beyond({ boxes, lens }: { boxes: readonly PlacedBox[]; lens: Lens }) {
  const { words } = useControls();
  return ([-1, 1] as const).map((side) => {
    const [nearest, ...others] = beyond(boxes, side, lens.camera(), lens.size());
    if (!nearest) return null;
    const name = nearest.role === "group" ? words.box.usedBy(nearest.card?.users.length ?? 0) : nearest.name;
    return (
      <Button
        key={side}
        className={`button graph-beyond ${side < 0 ? "left-2" : "right-2"}`}
        onClick={() => lens.moveTo(revealing(lens.camera(), nearest, lens.size()))}
      >
        {side < 0 && <ArrowLeft />}
        <span className="sr-only">{words.camera.to}</span>
        <Name text={name} />
        {others.length > 0 && <span className="text-muted">+{others.length}</span>}
        {side > 0 && <ArrowRight />}
      </Button>
    );
  });
}
