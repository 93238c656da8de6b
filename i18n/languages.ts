// One line for each language of the site. CONTRIBUTING.md tells how to add one.
export * as en from "./en/all";
export * as nl from "./nl/all";
