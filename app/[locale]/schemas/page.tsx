// An optional path would cover this page too, but Next then takes a schema called `index` for no path.
export { default, generateMetadata } from "./[...path]/page";
