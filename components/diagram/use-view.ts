import { useState } from "react";
import { type DiagramView, readView, routeOfView, viewOf } from "@/core/diagram/view";
import { siteAddress } from "../addresses";
import { useAddress } from "../ui/use-listener";

/** The view that the address holds; undefined until the browser has read it. Each visit starts a new diagram. */
export function useView(locale: string) {
  const [state, setState] = useState<{ view?: DiagramView; visit: number }>({ visit: 0 });
  useAddress("popstate", () => setState(({ visit }) => ({ view: readView(location.search), visit: visit + 1 })));
  return {
    ...state,
    change(view: DiagramView) {
      history.replaceState(null, "", siteAddress(routeOfView(locale, view)) + location.hash);
      setState({ ...state, view });
    },
    open(schema: string | undefined) {
      history.pushState(null, "", siteAddress(routeOfView(locale, viewOf(schema))));
      setState({ view: viewOf(schema), visit: state.visit + 1 });
    },
  };
}
