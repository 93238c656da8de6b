import { siteAddress } from "../addresses";
import { THEME_KEY } from "./theme";

/** Views keep their state in the query and the fragment, which a link to the other language takes along. */
const KEEP_VIEW = `for(const type of["click","pointerdown"])addEventListener(type,({target})=>{const link=target.closest?.("a[data-keeps-view]");if(link){link.search=location.search;link.hash=location.hash}});`;

/** What can't wait for the other scripts: their base path, a chosen theme before the first paint, and `KEEP_VIEW`. */
export function BootScript() {
  const base = siteAddress("");
  const addresses = `self.schemadexBasePath="${base}";self.TURBOPACK_CHUNK_BASE_PATH="${base}/_next/";`;
  const theme = `try{const t=localStorage.getItem("${THEME_KEY}");if(t)document.documentElement.dataset.theme=t}catch{}`;
  // The server moves it to the start of the head by this id, since React puts Next's scripts first.
  return <script id="boot">{addresses + KEEP_VIEW + theme}</script>;
}
