import { siteAddress } from "@/core/site/addresses";
import { THEME_KEY } from "./theme";

/** Tells the other scripts the base path, and restores a chosen theme before the first paint. */
export function BootScript() {
  const base = siteAddress("");
  const addresses = `self.schemadexBasePath="${base}";self.TURBOPACK_CHUNK_BASE_PATH="${base}/_next/";`;
  const theme = `try{const t=localStorage.getItem("${THEME_KEY}");if(t)document.documentElement.dataset.theme=t}catch{}`;
  // The server moves it to the start of the head by this id, since React puts Next's scripts first.
  return <script id="boot">{addresses + theme}</script>;
}
