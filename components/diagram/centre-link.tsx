import type { MouseEvent } from "react";
import { routeOfView, viewOf } from "@/core/diagram/view";
import { siteAddress } from "../addresses";
import { useControls } from "./context";
import { Name } from "./name";

/** A schema's name, which leads to the diagram around it. */
export function CentreLink({ target, name }: { target: string; name: string }) {
  const { locale, words, centre } = useControls();
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    centre(target);
  };
  return (
    <a
      href={siteAddress(routeOfView(locale, viewOf(target)))}
      title={`${words.box.centre(name)}\n${target}`}
      draggable={false}
      onClick={follow}
    >
      <Name text={name} />
    </a>
  );
}
