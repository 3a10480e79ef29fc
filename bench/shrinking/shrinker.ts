// One module, so that the reader and the shrinker share their classes.
export { parseJson } from "../../core/json/parse.js";
export { printJson } from "../../core/json/print.js";
export { shrink } from "../../core/shrink/shrink.js";
