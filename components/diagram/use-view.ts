import { useEffect, useState } from "react";
import { addressOfView, type DiagramView, readView, viewOf } from "@/core/diagram/view";

/** The view that the address holds; undefined until the browser has read it. Each visit starts a new diagram. */
export function useView(locale: string) {
  const [state, setState] = useState<{ view?: DiagramView; visit: number }>({ visit: 0 });
  useEffect(() => {
    const read = () => setState(({ visit }) => ({ view: readView(location.search), visit: visit + 1 }));
    read();
    addEventListener("popstate", read);
    return () => removeEventListener("popstate", read);
  }, []);
  return {
    ...state,
    change(view: DiagramView) {
      history.replaceState(null, "", addressOfView(locale, view) + location.hash);
      setState({ ...state, view });
    },
    open(schema: string | undefined) {
      history.pushState(null, "", addressOfView(locale, viewOf(schema)));
      setState({ view: viewOf(schema), visit: state.visit + 1 });
    },
  };
}
