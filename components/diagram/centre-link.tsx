import { routeOfView, viewOf } from "@/core/diagram/view";
import { siteAddress } from "../addresses";
import { onPlainClick } from "../ui/on-plain-click";
import { useControls } from "./context";
import { Name } from "./name";

/** A schema's name, which leads to the diagram around it. */
export function CentreLink({ target, name }: { target: string; name: string }) {
  const { locale, words, centre } = useControls();
  const href = siteAddress(routeOfView(locale, viewOf(target)));
  const title = `${words.box.centre(name)}\n${target}`;
  return (
    <a href={href} title={title} draggable={false} onClick={onPlainClick(() => centre(target))}>
      <Name text={name} />
    </a>
  );
}
