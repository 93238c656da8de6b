export const THEME_KEY = "schemadex-theme";

/** Runs in the page's head, so that a chosen theme holds from the first paint. */
export const RESTORE_THEME = `try{const t=localStorage.getItem("${THEME_KEY}");if(t)document.documentElement.dataset.theme=t}catch{}`;

/** The visitor's choice, which stands in `data-theme` on the root element, else the system's. */
export function currentTheme(): "light" | "dark" {
  const chosen = document.documentElement.dataset.theme;
  return (chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches) ? "dark" : "light";
}
