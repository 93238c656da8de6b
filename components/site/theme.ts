export const THEME_KEY = "schemadex-theme";

/** The visitor's choice, which stands in `data-theme` on the root element, else the system's. */
export function currentTheme(): "light" | "dark" {
  const chosen = document.documentElement.dataset.theme;
  return (chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches) ? "dark" : "light";
}
